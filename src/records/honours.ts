import { everyHeadline, headlinesOf, type Headline } from './headlines'
import { courseOf } from './incident'
import type { Records } from './records'
import { describeBlow, storyOf } from './story'

export interface Honours {
  /** Every death, the latest first. */
  memorial: (Headline & { story: string })[]
  /** The survivals that came nearest to the threshold, or went furthest past it. */
  closest: (Headline & { margin: number; blow: string; saviours: string[] })[]
  rescues: { saviour: string; saved: string; count: number }[]
}

const CLOSEST_CALLS = 10

export function honoursOf(records: Records): Honours {
  const headlines = everyHeadline(records)
  const survivals = headlines
    .filter(({ outcome }) => outcome === 'recovered')
    .map((headline) => courseOf(records, headline))
  const pairs = survivals.flatMap(({ saviours, creature }) =>
    saviours.map((saviour) => ({ saviour, saved: records.character(creature).name })),
  )
  return {
    memorial: headlines
      .filter(({ outcome }) => outcome === 'died')
      .map((headline) => ({ ...headline, story: storyOf(records, courseOf(records, headline)) }))
      .reverse(),
    closest: survivals
      .sort((a, b) => a.lowest - a.threshold - (b.lowest - b.threshold))
      .slice(0, CLOSEST_CALLS)
      .map(({ creature, ordinal, lowest, threshold, blow, saviours }) => ({
        ...(headlinesOf(records, creature)[ordinal - 1] as Headline),
        threshold,
        margin: lowest - threshold,
        blow: blow ? describeBlow(blow) : '',
        saviours,
      })),
    rescues: [...Map.groupBy(pairs, (pair) => JSON.stringify(pair)).values()]
      .flatMap((alike) => alike.slice(0, 1).map((pair) => ({ ...pair, count: alike.length })))
      .sort((a, b) => b.count - a.count),
  }
}
