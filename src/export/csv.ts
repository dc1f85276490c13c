import Papa from 'papaparse'
import { NO_END } from '../records/archive'
import { natureOf, type Entry } from '../records/entry'
import type { Records } from '../records/records'
import { localDate, sessionsOf } from '../records/sessions'

type Cell = string | number | undefined

/** Papa Parse's own pattern misses a formula that runs over several lines, or follows a space. */
const FORMULA = /^(\s*[=+\-@＝＋－＠]|[\t\r\n])/
/** Without it, Excel reads UTF-8 as the computer's old code page. */
const BYTE_ORDER_MARK = '\uFEFF'

const yes = (flag: boolean | undefined): Cell => (flag ? 'yes' : undefined)

const columnsOf = (records: Records): Record<string, (entry: Entry) => Cell> => ({
  Entry: ({ id }) => id,
  'Game session': ({ session }) => session,
  'Real date': ({ realTime }) => localDate(realTime),
  'Game date': (entry) => records.dateOf(entry),
  'Game time': ({ at, data }) => (data?.when ? undefined : records.time(at, true)),
  'Game seconds': ({ at }) => at,
  Character: ({ name }) => name,
  Incident: ({ incident }) => incident,
  Kind: natureOf,
  Text: ({ text }) => text,
  Detail: ({ detail }) => detail,
  Hp: ({ hp }) => hp,
  'Maximum hp': ({ maxHp }) => maxHp,
  Threshold: ({ threshold }) => threshold,
  Amount: ({ data }) => data?.amount,
  'Damage type': ({ data }) => data?.type,
  By: ({ data }) => data?.by ?? data?.roll?.roller,
  Face: ({ data }) => data?.roll?.face,
  Total: ({ data }) => data?.roll?.total,
  DC: ({ data }) => data?.roll?.dc,
  Result: ({ data }) => (data?.roll?.passed === undefined ? undefined : data.roll.passed ? 'pass' : 'fail'),
  Healed: ({ healedAt }) => (healedAt === undefined ? undefined : records.date(healedAt)),
  Note: ({ note }) => note,
  ...(records.version === 'gm' && {
    'GM note': ({ gmNote }) => gmNote,
    'GM only': ({ gmOnly }) => yes(gmOnly),
  }),
})

/** A row for each entry of the campaign, or of one character. */
export function toCsv(records: Records, creature?: number): string {
  const { archive, characters } = records
  const sessions = sessionsOf(records)
  const told = new Set<number | undefined>(characters.filter(({ party }) => party).map(({ id }) => id))
  const facts = archive.between(1, NO_END).flatMap((fact) => {
    if (creature !== undefined && fact.creature !== creature) return []
    if (fact.kind !== 'journal') return fact
    // Only a game session's latest notes stand, and the players see only their part of them.
    const session = sessions[(fact.data?.about ?? 0) - 1]
    return session?.journal === fact.id
      ? {
          ...fact,
          gmOnly: undefined,
          data: undefined,
          session: session.number,
          detail: session.notes,
          gmNote: session.gmNotes,
        }
      : []
  })
  // What befalls a foe gives away its hit points, and perhaps its true name.
  const entries = records
    .entries(facts)
    .filter(
      (entry) =>
        records.version === 'gm' ||
        creature !== undefined ||
        entry.creature === undefined ||
        told.has(entry.creature),
    )
  const columns = columnsOf(records)
  const readers = Object.values(columns)
  const data = entries.map((entry) => readers.map((read) => read(entry)))
  return `${BYTE_ORDER_MARK}${Papa.unparse([Object.keys(columns), ...data], { escapeFormulae: FORMULA })}\r\n`
}
