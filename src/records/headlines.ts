import type { Entry } from './entry'
import type { Records } from './records'

/** An incident in brief, from its first and last entries alone. */
export interface Headline {
  creature: number
  name: string
  /** Its number among the creature's facts, and its place among those that this version tells. */
  incident: number
  ordinal: number
  /** The ids of the entries that open and close it. */
  opens: number
  closes?: number
  session: number
  at: number
  endedAt?: number
  outcome: 'recovered' | 'died' | 'open'
  cause?: string
  lowest: number
  threshold: number
  gmOnly: boolean
}

function headlineOf(records: Records, bounds: Entry[], index: number): Headline {
  const first = bounds[0] as Entry
  // An injury on coming back can still kill.
  const end = bounds.findLast(({ kind }) => kind !== 'fall')
  const { creature = 0, incident = 0, name = '', session, at, hp = 0, threshold = 0 } = first
  const body = records.campaign.state.creatures[creature]?.body
  const lowestSoFar = body?.incidents === incident ? body.incident?.lowest : undefined
  return {
    creature,
    name,
    incident,
    ordinal: index + 1,
    opens: first.id,
    closes: end?.id,
    session,
    at,
    endedAt: end?.at,
    outcome: !end ? 'open' : end.kind === 'death' ? 'died' : 'recovered',
    cause: end?.data?.cause,
    lowest: Math.min(hp, lowestSoFar ?? hp, ...bounds.map(({ data }) => data?.lowest ?? hp)),
    threshold,
    gmOnly: first.gmOnly === true,
  }
}

export const headlinesOf = (records: Records, creature: number): Headline[] =>
  records.remember(`headlines of ${creature}`, () => {
    const bounds = records.landmarks(['fall', 'recovery', 'death'], creature)
    return [...Map.groupBy(bounds, ({ incident }) => incident).values()].map((own, index) =>
      headlineOf(records, own, index),
    )
  })

export const everyHeadline = (records: Records): Headline[] =>
  records.remember('headlines', () =>
    records.characters.flatMap(({ id }) => headlinesOf(records, id)).sort((a, b) => a.opens - b.opens),
  )
