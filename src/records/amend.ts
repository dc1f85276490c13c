import type { Calendar } from '../engine/calendar'
import type { AddedKind, Amendment, BodyPart, BodySide } from '../engine/facts'
import { refuse } from '../engine/refusal'
import type { Table } from '../engine/table'
import { listed, numeral } from '../engine/words'
import { asAmendment, boundsIncident, canAmend, canHeal, type Entry } from './entry'
import type { Records } from './records'

const FIELD_NAMES = {
  by: 'who did it',
  type: 'the damage type',
  title: 'the title',
  part: 'the place',
  side: 'the side',
}

/** The changes that would really change something. */
function differences(entry: Entry, given: Amendment): Amendment {
  const present = asAmendment(entry)
  return Object.fromEntries(
    Object.entries<Amendment[keyof Amendment]>({ ...given }).filter(
      ([key, value]) => value !== undefined && (value || '') !== (present[key as keyof Amendment] || ''),
    ),
  )
}

/** The entry's words, following a corrected name, damage type or title. */
function reworded({ text, data = {} }: Entry, changes: Amendment): string {
  return (['by', 'type', 'title'] as const).reduce((words, key) => {
    const [from, to] = [data[key], changes[key]]
    const place = from && to ? words.toLowerCase().lastIndexOf(from.toLowerCase()) : -1
    return place < 0
      ? words
      : `${words.slice(0, place)}${to ?? ''}${words.slice(place + (from?.length ?? 0))}`
  }, text)
}

function describeAmendment(entry: Entry, changes: Amendment): string[] {
  const { text, note, gmNote, gmOnly, struck, healed } = changes
  const it = boundsIncident(entry) ? 'the whole incident' : 'it'
  const fields = (Object.keys(FIELD_NAMES) as (keyof typeof FIELD_NAMES)[]).filter((key) => key in changes)
  return [
    text && `corrects it to “${text}”`,
    ...fields.map((key) =>
      changes[key] ? `sets ${FIELD_NAMES[key]} to “${changes[key]}”` : `clears ${FIELD_NAMES[key]}`,
    ),
    note !== undefined && (note ? `notes “${note}”` : 'removes the note'),
    gmNote !== undefined && (gmNote ? `notes privately “${gmNote}”` : 'removes the private note'),
    gmOnly !== undefined && (gmOnly ? `hides ${it} from the players` : `shows ${it} to the players`),
    struck !== undefined && (struck ? `strikes ${it} out` : `restores ${it}`),
    healed !== undefined && `records it as ${healed ? '' : 'not '}healed`,
  ].filter((clause): clause is string => Boolean(clause))
}

/** Changes how an entry is told, by a new fact. Hit points and sheets stay as they are. */
export function amendEntry(table: Table, records: Records, id: number, given: Amendment): void {
  const entry = records.entry(records.archive.fact(id) ?? refuse('That entry is no longer in the records.'))
  if (!canAmend(entry))
    refuse(
      entry.kind === 'amendment'
        ? 'A correction stands as it was made: change the entry itself again.'
        : "Change a game session's title, date and notes on its own page.",
    )
  const changes = differences(entry, given)
  if (changes.healed && !canHeal(entry)) refuse('Only an injury or a scar can be healed.')
  const text = changes.text ?? reworded(entry, changes)
  if (text !== entry.text) changes.text = text
  if (Object.keys(changes).length === 0) return
  const words = `Of “${entry.text}”, the GM ${listed(describeAmendment(entry, changes))}.`
  const change = {
    kind: 'amendment',
    text: words,
    name: entry.name,
    gmOnly: true,
    data: { about: id, changes },
  } as const
  table.stamp(change, table.state.creatures[entry.creature ?? 0])
}

interface Addition {
  creature: number
  as: AddedKind
  title: string
  story: string
  when: string
  part?: BodyPart
  side?: BodySide
  lowest?: number
  gmOnly: boolean
}

const ADDED_WORDS: Record<AddedKind, string> = {
  incident: ' at the brink',
  injury: ' is injured',
  scar: ' is scarred',
  vision: ' has a vision',
  languages: ' learns',
  note: '',
}

export function addEntry(
  table: Table,
  records: Records,
  { creature: id, story, gmOnly, when, ...data }: Addition,
): void {
  const { name } = records.character(id)
  const depth = data.lowest === undefined ? '' : ` (as low as ${numeral(data.lowest)} hp)`
  const text = `${name}${ADDED_WORDS[data.as]}: ${data.title}${depth}`.replace(/(?<![.!?…])$/, '.')
  table.stamp(
    {
      kind: 'added',
      text,
      name,
      detail: story || undefined,
      gmOnly: gmOnly || undefined,
      data: { ...data, when: when || undefined },
    },
    table.creature(id),
  )
}

export function setCalendar(table: Table, calendar: Calendar): void {
  const { months, start } = calendar
  const month = months[start.month - 1]
  if (months.length > 0 && !month) refuse(`The calendar has no month ${start.month}.`)
  if (month && start.day > month.days) refuse(`${month.name} has only ${month.days} days.`)
  table.setSetup({ calendar })
}
