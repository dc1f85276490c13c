import type { FactKind } from '../engine/facts'
import { NO_END } from './archive'
import type { Entry } from './entry'
import type { Records } from './records'
import { findSession, sessionsOf } from './sessions'

export const TIMELINE_VIEWS = ['all', 'milestones', 'hp', 'rolls', 'care', 'lasting', 'gm'] as const
export type TimelineView = (typeof TIMELINE_VIEWS)[number]

const KINDS: Record<TimelineView, FactKind[] | undefined> = {
  all: undefined,
  milestones: [
    'session',
    'encounter',
    'fall',
    'recovery',
    'death',
    'raise',
    'injury',
    'scar',
    'vision',
    'added',
    'rules',
  ],
  hp: ['damage', 'bleed', 'heal', 'temp', 'nonlethal'],
  rolls: ['roll', 'dice'],
  care: ['treatment', 'rest', 'status'],
  lasting: ['sheet', 'injury', 'scar', 'vision', 'languages', 'gift', 'added'],
  gm: ['journal', 'amendment', 'correction', 'override', 'added', 'rules'],
}

const PAGE = 50

export interface TimelinePage {
  /** The latest first. Struck-out entries are among them, so that they can be restored. */
  entries: Entry[]
  /** Where the next page starts, if there may be one. */
  before?: number
}

interface Filter {
  words: string
  view: TimelineView
  creature?: number
  session?: number
  before?: number
}

export function timelineOf(
  records: Records,
  { words, view, creature, session, before = NO_END }: Filter,
): TimelinePage {
  const range = session === undefined ? { from: 1, before } : findSession(records, session)
  const facts = records.archive.search({
    from: range.from,
    before: Math.min(before, range.before),
    words: words.split(/\s+/).filter((word) => /[\p{L}\p{N}]/u.test(word)),
    kinds: KINDS[view],
    creature,
    limit: PAGE,
  })
  const entries = facts
    .filter(
      ({ kind, id, data }) =>
        kind !== 'journal' || sessionsOf(records)[(data?.about ?? 0) - 1]?.journal === id,
    )
    .filter(({ kind, incident }) => view !== 'milestones' || kind !== 'death' || incident !== undefined)
    .map((fact) => records.entry(fact))
  return { entries, before: facts.length === PAGE ? facts.at(-1)?.id : undefined }
}
