import { numeral } from '../../engine/words'
import type { Entry } from '../../records/entry'
import type { Headline } from '../../records/headlines'
import type { Line } from '../../records/lines'
import type { Records } from '../../records/records'
import { table, type Block, type Passage } from '../document'

export const CHART_WIDTH = 660

/** An entry's words, with what the GM has said of it. */
export function passageOf({ text, detail, note, gmNote, original, gmOnly }: Entry): Passage {
  const notes = Object.entries({ Note: note, 'GM’s note': gmNote, 'Corrected from': original })
  return {
    text,
    detail,
    secret: gmOnly,
    notes: notes.flatMap(([label, words]) => (words ? { label, text: words } : [])),
  }
}

/** A log with the game time of each line, and the date wherever it changes. */
export function logTable(records: Records, lines: Line[]): Block[] {
  const rows = lines.map(({ at, text, detail, hp, turning, entries }, index) => {
    const previous = lines[index - 1]
    const date = records.date(at)
    const newDay = previous !== undefined && date !== records.date(previous.at)
    const when =
      at === previous?.at ? '' : { text: records.time(at, true), detail: newDay ? date : undefined }
    const hpNow = hp === undefined || (hp === previous?.hp && !turning) ? '' : numeral(hp)
    return { cells: [when, { ...passageOf(entries[0] as Entry), text, detail }, hpNow], strong: turning }
  })
  return table(
    [
      { head: 'Time', kind: 'short', width: 16 },
      { head: 'What happened' },
      { head: 'Hp', kind: 'number', width: 6 },
    ],
    rows,
  )
}

export const whenOf = (records: Records, { at, session }: Headline): string =>
  `${records.date(at)}, ${records.time(at)} · game session ${session}`
