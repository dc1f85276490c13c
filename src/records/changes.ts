import { TALLY_NAMES, type Tally } from '../engine/scene'
import { plural, signed } from '../engine/words'
import type { Entry } from './entry'

/** How a number on the sheet moved over some entries. */
export interface NetChange {
  stat: Tally
  name: string
  from: number
  to: number
  change: number
}

export const statOf = ({ data }: Entry): Tally => data?.stat as Tally

export const changeOf = ({ data: { from = 0, to = 0 } = {} }: Entry): number => to - from

export function netChanges(entries: Entry[]): NetChange[] {
  const changes = entries.filter(({ kind }) => kind === 'sheet')
  return [...Map.groupBy(changes, statOf)].map(([stat, own]) => ({
    stat,
    name: TALLY_NAMES[stat],
    from: own[0]?.data?.from ?? 0,
    to: own.at(-1)?.data?.to ?? 0,
    change: own.reduce((sum, entry) => sum + changeOf(entry), 0),
  }))
}

/** A change's size in words, such as "2 Wisdom" or "2 levels". */
export function describeAmount({ stat, name, change }: NetChange): string {
  const size = Math.abs(change)
  return stat === 'level' || stat === 'actionPoints'
    ? plural(size, name.replace(/s$/, ''))
    : `${size} ${name}`
}

export const describeChanges = (changes: NetChange[]): string =>
  changes
    .filter(({ change }) => change !== 0)
    .map(({ change, name }) => `${signed(change)} ${name}`)
    .join(', ')
