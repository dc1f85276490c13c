import type { FactKind } from '../../engine/facts'
import { numeral } from '../../engine/words'
import type { Entry } from '../../records/entry'
import type { Line } from '../../records/lines'
import type { Records } from '../../records/records'
import { table, type Block, type Passage } from '../document'
import { passageOf } from './parts'

/** What follows from the line before it, and is told in the same breath. */
const CONSEQUENCES: FactKind[] = ['fall', 'status', 'bleed', 'recovery', 'death', 'sheet', 'rest']

type Told = Line & Pick<Passage, 'stress'>

const entryOf = ({ entries }: Line): Entry => entries[0] as Entry

/** One entry, with nothing of the GM's on it. */
const isPlain = (line: Line): boolean =>
  line.entries.length === 1 && passageOf(entryOf(line)).notes?.length === 0

const together = (first: Line, second: Line): boolean =>
  first.at === second.at && isPlain(first) && entryOf(first).gmOnly === entryOf(second).gmOnly

function follows(line: Line): boolean {
  const { kind, data } = entryOf(line)
  return CONSEQUENCES.includes(kind) || (kind === 'treatment' && data?.stage !== 'begun')
}

const joined = (...details: (string | undefined)[]): string => details.filter(Boolean).join('; ')

/** Joins each cause with its consequences, and puts a die that only picks a result under that result. */
function toldTogether(lines: Line[]): Told[] {
  const rows: Told[] = []
  let dice = ''
  for (const [index, line] of lines.entries()) {
    const [last, next] = [rows.at(-1), lines[index + 1]]
    const { roll } = entryOf(line).data ?? {}
    const picks = roll && roll.dc === undefined && isPlain(line) ? `${roll.label}: ${line.detail ?? ''}` : ''
    if (picks && next && together(line, next)) {
      dice = joined(dice, picks)
      continue
    }
    if (picks && last && together(last, line)) {
      last.detail = joined(last.detail, dice, picks)
      dice = ''
      continue
    }
    const detail = joined(line.detail?.replace(/\.$/, dice ? '' : '.'), dice)
    const stress = line.turning ? line.text : undefined
    dice = ''
    if (last && together(last, line) && isPlain(line) && follows(line))
      Object.assign(last, {
        text: `${last.text} ${line.text}`,
        detail: joined(last.detail, detail),
        hp: line.hp,
        stress: stress ?? last.stress,
      })
    else rows.push({ ...line, detail, stress })
  }
  return rows
}

/** A log with the game time of each line, and the date wherever it changes. */
export function logTable(records: Records, lines: Line[]): Block[] {
  const rows = toldTogether(lines).map((line, index, all) => {
    const { at, text, detail, hp, stress } = line
    const previous = all[index - 1]
    const date = records.date(at)
    const newDay = previous !== undefined && date !== records.date(previous.at)
    const when =
      at === previous?.at ? '' : { text: records.time(at, true), detail: newDay ? date : undefined }
    const hpNow = hp === undefined || hp === previous?.hp ? '' : numeral(hp)
    return { cells: [when, { ...passageOf(entryOf(line)), text, detail, stress }, hpNow] }
  })
  return table(
    [
      { head: 'Time', kind: 'short', width: 14 },
      { head: 'What happened' },
      { head: 'Hp', kind: 'number', width: 6 },
    ],
    rows,
  )
}
