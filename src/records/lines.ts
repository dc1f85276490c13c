import type { FactKind, RollRecord } from '../engine/facts'
import { totalOf } from '../engine/requests'
import { describeSpan } from '../engine/time'
import { listed, numeral, signed } from '../engine/words'
import { isTurning, type Entry } from './entry'
import { times } from './words'

/** One row of a log: an entry, or a run of like ones told as one. */
export interface Line {
  at: number
  text: string
  detail?: string
  hp?: number
  /** It changed the character's fate. */
  turning: boolean
  entries: Entry[]
}

/** What a roll can bring about. */
const DECIDED: FactKind[] = ['status', 'death', 'treatment', 'sheet']
const MOST_FACES = 60

/** What an entry has in common with those that it can be told with. Anything that the GM touched stands alone. */
function likenessOf({ kind, data = {}, note, gmNote, original }: Entry): string | undefined {
  if (note || gmNote || original) return undefined
  if (kind === 'roll')
    return data.roll?.face === undefined ? undefined : `${data.roll.roller}: ${data.roll.label}`
  const steady =
    kind === 'bleed' || (kind === 'heal' && ['natural healing', 'treatment'].includes(data.cause ?? ''))
  return steady ? `${kind}: ${data.cause ?? ''}: ${data.by ?? ''}` : undefined
}

const rollsOf = (entries: Entry[]): RollRecord[] => entries.flatMap(({ data }) => data?.roll ?? [])

function clauseOf(alike: Entry[]): { subject: string; words: string } {
  const { kind, name = '', data: { roll, cause = '', by } = {} } = alike[0] as Entry
  if (!roll) {
    const amount = alike.reduce((sum, { data }) => sum + (data?.amount ?? 0), 0)
    const gains = `gains ${amount} hp from ${cause}${by ? ` by ${by}` : ''}`
    return { subject: name, words: kind === 'bleed' ? `loses ${amount} hp ${cause}` : gains }
  }
  const { roller: subject, label } = roll
  if (roll.dc === undefined) return { subject, words: `rolls for ${label} ${times(alike.length)}` }
  const passes = rollsOf(alike).filter(({ passed }) => passed).length
  const fails = alike.length - passes
  if (passes === 0) return { subject, words: `fails the ${label} ${times(fails)}` }
  return {
    subject,
    words: `passes the ${label} ${times(passes)}${fails > 0 ? ` (and fails it ${times(fails)})` : ''}`,
  }
}

function rangeOf(values: number[], write: (value: number) => string): string {
  const [first = 0, last = 0] = [values[0], values.at(-1)]
  return first === last ? write(first) : `${write(first)} to ${write(last)}`
}

function facesOf(rolls: RollRecord[]): string {
  const [first] = rolls
  if (!first) return ''
  const bonuses = rolls.map(({ modifiers }) => totalOf(modifiers))
  const bonus = bonuses.some(Boolean) ? ` ${rangeOf(bonuses, signed)}` : ''
  const dcs = rangeOf(
    rolls.map(({ dc = 0 }) => dc),
    numeral,
  )
  const goal =
    first.dc === undefined ? '' : first.dice === 'd100' ? `, needing ${dcs} or less` : ` against DC ${dcs}`
  const faces = rolls.slice(0, MOST_FACES).map(({ face }) => face)
  const more = rolls.length > MOST_FACES ? ` and ${rolls.length - MOST_FACES} more` : ''
  return `${first.dice}${bonus}${goal}: ${faces.join(', ')}${more}`
}

function runLine(run: Entry[], groups: Entry[][], round: number): Line {
  const [first, last] = [run[0], run.at(-1)] as [Entry, Entry]
  const span = last.at > first.at ? `Over the next ${describeSpan(last.at - first.at, round)}, ` : ''
  const clauses = [...Map.groupBy(groups.map(clauseOf), ({ subject }) => subject)].map(
    ([subject, own]) => `${subject} ${listed(own.map(({ words }) => words))}`,
  )
  const detail = groups
    .map((alike) => facesOf(rollsOf(alike)))
    .filter(Boolean)
    .join('; ')
  return {
    at: first.at,
    text: `${span}${clauses.join('; ')}.`,
    detail,
    hp: last.hp,
    turning: false,
    entries: run,
  }
}

function lineOf(entry: Entry): Line {
  const { at, text, detail, hp } = entry
  return { at, text, detail, hp, turning: isTurning(entry), entries: [entry] }
}

/** Tells entries as lines. A stretch in which something happens `least` times or more becomes one line. */
export function linesOf(entries: Entry[], least: number, round: number): Line[] {
  const counts = Map.groupBy(entries, likenessOf)
  const routine = (entry: Entry): boolean => {
    const likeness = likenessOf(entry)
    return likeness !== undefined && (entry.kind !== 'roll' || (counts.get(likeness)?.length ?? 0) >= least)
  }
  const lines: Line[] = []
  let run: Entry[] = []
  const flush = (next?: Entry): void => {
    // The roll that decided what comes next keeps its own line.
    const end =
      run.findLastIndex(
        ({ kind, at }) => kind !== 'roll' || at !== next?.at || !DECIDED.includes(next.kind),
      ) + 1
    const stretch = run.slice(0, end)
    const groups = [...Map.groupBy(stretch, likenessOf).values()]
    const gathered = groups.some(({ length }) => length >= least)
    if (gathered) lines.push(runLine(stretch, groups, round))
    for (const entry of run.slice(gathered ? end : 0)) lines.push(lineOf(entry))
    run = []
  }
  for (const entry of entries) {
    const fits = routine(entry)
    if (!fits || entry.gmOnly !== run[0]?.gmOnly) flush(entry)
    if (fits) run.push(entry)
    else lines.push(lineOf(entry))
  }
  flush()
  return lines
}
