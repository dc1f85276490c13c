import { NO_END, type HpRow } from './archive'
import type { Entry } from './entry'
import { headlinesOf } from './headlines'
import type { Records } from './records'

/** Hit points change by change: game time is too uneven to plot, with rounds beside months. */
export interface HpChart {
  /** How many changes it spans. `x` counts them from 0. */
  length: number
  points: { x: number; hp: number; maxHp: number; threshold: number }[]
  axis: string
  ticks: { x: number; label: string }[]
  /** Each incident's lowest point. */
  marks: { x: number; hp: number; incident: number; ordinal: number; died: boolean }[]
}

const MOST_BUCKETS = 300

/** Keeps the highest and lowest of each stretch, so that no fall is smoothed away. */
function thinned(rows: HpRow[]): HpChart['points'] {
  const size = Math.ceil(rows.length / MOST_BUCKETS)
  const hpAt = (x: number): number => rows[x]?.[2] ?? 0
  const kept = new Set<number>()
  for (let start = 0; start < rows.length; start += size) {
    let [low, high] = [start, start]
    for (let x = start; x < Math.min(start + size, rows.length); x++) {
      if (hpAt(x) < hpAt(low)) low = x
      if (hpAt(x) > hpAt(high)) high = x
    }
    kept.add(Math.min(low, high)).add(Math.max(low, high))
  }
  if (rows.length > 0) kept.add(rows.length - 1)
  return [...kept].map((x) => {
    const [, , hp, maxHp, threshold] = rows[x] as HpRow
    return { x, hp, maxHp, threshold }
  })
}

function toldRows(records: Records, creature: number): HpRow[] {
  const { archive } = records
  const omitted = new Set<number>()
  if (records.omitsIncidents) {
    const told = new Set(headlinesOf(records, creature).map(({ incident }) => incident))
    for (const { incident = 0 } of [
      ...archive.landmarks('fall', creature),
      ...archive.landmarks('death', creature),
    ])
      if (!told.has(incident)) for (const { id } of archive.incident(creature, incident)) omitted.add(id)
  }
  return archive.hpLine(creature).filter((row) => records.tells(row[0], row[5] === 1) && !omitted.has(row[0]))
}

export function campaignChart(records: Records, creature: number, from = 1, to = NO_END): HpChart {
  const rows = toldRows(records, creature).filter((row) => row[1] >= from && row[1] <= to)
  const ticks: HpChart['ticks'] = []
  rows.forEach((row, x) => {
    if (row[1] !== rows[x - 1]?.[1]) ticks.push({ x, label: String(row[1]) })
  })
  let x = 0
  const marks = headlinesOf(records, creature)
    .filter(({ session }) => session >= from && session <= to && rows.length > 0)
    .map(({ opens, closes = NO_END, incident, ordinal, outcome }) => {
      while ((rows[x + 1]?.[0] ?? NO_END) < opens) x++
      let lowest = x
      for (let next = x; (rows[next]?.[0] ?? NO_END) < closes; next++)
        if ((rows[next]?.[2] ?? 0) < (rows[lowest]?.[2] ?? 0)) lowest = next
      return { x: lowest, hp: rows[lowest]?.[2] ?? 0, incident, ordinal, died: outcome === 'died' }
    })
  return { length: rows.length, points: thinned(rows), axis: 'Game session', ticks, marks }
}

export function incidentChart(records: Records, entries: Entry[]): HpChart {
  const moves = entries.filter(({ hp }, index) => hp !== undefined && hp !== entries[index - 1]?.hp)
  const rows = moves.map(({ id, session, hp = 0, maxHp = 0, threshold = 0 }): HpRow => [
    id,
    session,
    hp,
    maxHp,
    threshold,
    0,
  ])
  const [first] = moves
  // The hit points before the blow are known only from its words.
  const before = first && /\((−?\d+) → −?\d+ hp\)\.$/.exec(first.text)?.[1]?.replace('−', '-')
  if (rows[0] && before) rows.unshift(rows[0].with(2, Number(before)) as HpRow)
  const ticks = moves.flatMap(({ at }, index) => {
    const previous = moves[index - 1]?.at
    const sameDay = records.date(at) === records.date(previous ?? at)
    return at === previous
      ? []
      : { x: index + rows.length - moves.length, label: sameDay ? records.time(at, true) : records.date(at) }
  })
  return { length: rows.length, points: thinned(rows), axis: 'Game time', ticks, marks: [] }
}
