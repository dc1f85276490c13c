import { capitalised } from '../engine/words'
import { netChanges } from './changes'
import { canHeal, natureOf, type Entry } from './entry'
import { everyHeadline, type Headline } from './headlines'
import { courseOf } from './incident'
import type { Records } from './records'
import type { Session } from './sessions'
import { sheetKeepers, standingNow, standingThen, tracksSanity, type Standing } from './standing'
import { storyOf } from './story'
import { describePlace, roughSpan } from './words'

/** What one player must copy to their paper sheet. */
export interface SheetCopy extends Standing {
  /** Lasting changes, such as "Constitution 14 → 13", and new injuries, scars and languages. */
  lasting: string[]
  xpGained: number
  /** Missing at a table that does not use SAN. */
  sanChange?: number
}

export interface Recap extends Session {
  figures: { label: string; value: string }[]
  fights: { entry: Entry; rounds?: number; taken: number; fell: string[] }[]
  incidents: (Headline & { story: string })[]
  /** Whatever else lasts, or the GM made a note on. */
  others: Entry[]
  copies: SheetCopy[]
}

/** Hit points that come with a higher maximum, as in a rage, mend nothing. */
const mendsWounds = ({ kind, topic }: Entry): boolean => kind === 'heal' && topic !== 'drain'

const sumOf = (entries: Entry[]): number => entries.reduce((sum, { data }) => sum + (data?.amount ?? 0), 0)

function describeMark(entry: Entry): string {
  const { title = '', part, side } = entry.data ?? {}
  if (natureOf(entry) === 'injury') return capitalised(title)
  const place = part ? ` (${describePlace({ part, side }).toLowerCase()})` : ''
  return `${natureOf(entry) === 'scar' ? 'Scar' : 'Languages'}: ${title}${place}`
}

function copyOf(standing: Standing, own: Entry[]): SheetCopy {
  const changes = netChanges(own)
  const changeIn = (wanted: string): number | undefined => changes.find(({ stat }) => stat === wanted)?.change
  const numbers = changes.filter(({ stat, change }) => change !== 0 && stat !== 'xp' && stat !== 'san')
  const marks = own.filter(
    (entry) =>
      !entry.data?.when &&
      (natureOf(entry) === 'languages' ||
        (canHeal(entry) && entry.data?.lasting !== false && entry.healedAt === undefined)),
  )
  return {
    ...standing,
    lasting: [
      ...numbers.map(({ name, from, to }) => `${capitalised(name)} ${from} → ${to}`),
      ...marks.map(describeMark),
    ],
    xpGained: changeIn('xp') ?? 0,
    sanChange: changeIn('san') ?? (tracksSanity(standing.san) ? 0 : undefined),
  }
}

function fightsIn(entries: Entry[], party: Set<number | undefined>): Recap['fights'] {
  const fights: Recap['fights'] = []
  let running: Recap['fights'][number] | undefined
  for (const entry of entries) {
    const { kind, creature, name = '', data: { stage, amount = 0 } = {} } = entry
    if (kind === 'encounter' && (stage === 'done' || stage === 'stopped')) {
      // A fight carried over from the game session before is known only by its end.
      if (!running) fights.push((running = { entry, taken: 0, fell: [] }))
      if (stage === 'done') running.rounds = Math.max(1, amount)
      running = undefined
    } else if (kind === 'encounter') fights.push((running = { entry, taken: 0, fell: [] }))
    else if (running && party.has(creature)) {
      if (kind === 'damage') running.taken += amount
      if ((kind === 'fall' || kind === 'death') && !running.fell.includes(name)) running.fell.push(name)
    }
  }
  return fights
}

export function recapOf(records: Records, session: Session): Recap {
  const { campaign, archive } = records
  const entries = records.entries(archive.between(session.from, session.before))
  const known = new Set<number | undefined>(records.characters.map(({ id }) => id))
  const standings = (
    session.state === 'ended'
      ? entries.filter(({ kind }) => kind === 'standing').map(standingThen)
      : sheetKeepers(campaign).map((creature) => standingNow(campaign, creature))
  ).filter(({ id }) => known.has(id) || !(id in campaign.state.creatures))
  const party = new Set<number | undefined>(standings.map(({ id }) => id))
  const byCreature = Map.groupBy(entries, ({ creature }) => creature)
  const partyEntries = entries.filter(({ creature }) => party.has(creature))
  const fights = fightsIn(entries, party)
  const incidents = everyHeadline(records)
    .filter(({ opens, closes = Infinity }) => opens < session.before && closes >= session.from)
    .filter(({ session: fell, creature }) => fell === session.number || byCreature.has(creature))
    .map((headline) => ({ ...headline, story: storyOf(records, courseOf(records, headline)) }))
  const noteworthy = (entry: Entry): boolean =>
    Boolean(entry.note ?? entry.gmNote) ||
    entry.kind === 'rules' ||
    (entry.incident === undefined &&
      !entry.data?.when &&
      ['injury', 'scar', 'vision', 'languages', 'raise', 'added'].includes(entry.kind))
  const passed = session.until - session.at
  return {
    ...session,
    figures: [
      { label: 'Fights', value: String(fights.length) },
      { label: 'Incidents', value: String(incidents.length) },
      { label: 'Damage taken', value: String(sumOf(partyEntries.filter(({ kind }) => kind === 'damage'))) },
      { label: 'Hp regained', value: String(sumOf(partyEntries.filter(mendsWounds))) },
      { label: 'Game time', value: roughSpan(passed) },
    ],
    fights,
    incidents,
    others: entries.filter(noteworthy),
    copies: standings
      .filter(({ id, dead }) => !dead || byCreature.get(id)?.some(({ kind }) => kind === 'death'))
      .map((standing) => copyOf(standing, byCreature.get(standing.id) ?? [])),
  }
}
