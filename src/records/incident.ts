import { refuse } from '../engine/refusal'
import { NO_END } from './archive'
import { incidentChart, type HpChart } from './chart'
import type { Entry } from './entry'
import { headlinesOf, type Headline } from './headlines'
import { linesOf, type Line } from './lines'
import type { Records } from './records'
import { storyOf } from './story'

/** What is known of an incident, before it is put into words. */
export interface Course extends Headline {
  entries: Entry[]
  blow?: Entry
  fight?: string
  /** Those whose healing or treatment did the patient good. */
  saviours: string[]
}

export interface Incident extends Omit<Course, 'entries'> {
  story: string
  lines: Line[]
  chart: HpChart
}

/** How often something must repeat to be told in one line. */
export const GATHER = { brief: 3, full: 6, never: Infinity }

/** Who, if anyone, this entry shows doing the patient good. */
function saviourIn(entry: Entry, before: Entry | undefined, after: Entry | undefined): string | undefined {
  const { kind, name, data: { by, amount = 0, stage, roll } = {} } = entry
  if (kind === 'heal') return amount > 0 ? by : undefined
  // A medic's check, straight after the patient's own save failed.
  if (kind === 'roll')
    return roll?.passed &&
      before?.at === entry.at &&
      before.data?.roll?.passed === false &&
      before.data.roll.roller === name &&
      before.topic === entry.topic
      ? roll.roller
      : undefined
  const worked =
    stage === 'done'
      ? before?.data?.roll?.passed
      : stage === 'begun' && after?.at === entry.at && after.data?.status === 'stable'
  return kind === 'treatment' && worked ? by : undefined
}

export function courseOf(records: Records, headline: Headline): Course {
  const { archive } = records
  const { creature, incident, ordinal, opens, closes } = headline
  const facts = archive.incident(creature, incident)
  const [first] = facts
  // A blow that kills by a save is recorded before anyone knows that it opens an incident.
  const leadUp =
    first?.step && first.kind !== 'damage'
      ? archive.leadUp(creature, first.id).filter(({ step }) => step === first.step)
      : []
  const next = headlinesOf(records, creature)[ordinal]?.opens ?? NO_END
  const aftermath = records
    .remember(`aftermath of ${creature}`, () => records.landmarks(['rest', 'raise'], creature))
    .filter((entry) => entry.incident === undefined && entry.id > (closes ?? NO_END) && entry.id < next)
  const entries = [...records.entries([...leadUp, ...facts]), ...aftermath].filter(
    ({ kind }) => kind !== 'amendment' && kind !== 'standing',
  )
  const lastWord = archive.encounterBefore(opens)
  const [fight] = records.entries(
    lastWord && lastWord.data?.stage !== 'done' && lastWord.data?.stage !== 'stopped' ? [lastWord] : [],
  )
  const saviours = entries.flatMap((entry, index) => {
    const saviour = saviourIn(entry, entries[index - 1], entries[index + 1])
    return saviour && saviour !== entry.name ? saviour : []
  })
  return {
    ...headline,
    // Effects move it, so it is taken at the lowest point.
    threshold: entries.find(({ hp }) => hp === headline.lowest)?.threshold ?? headline.threshold,
    entries,
    blow: entries.findLast(({ kind, id }) => id < opens && (kind === 'damage' || kind === 'bleed')),
    fight: fight?.data?.title,
    saviours: [...new Set(saviours)],
  }
}

export function tellIncident(records: Records, headline: Headline, gather: number): Incident {
  const course = courseOf(records, headline)
  const { entries, ...brief } = course
  return {
    ...brief,
    story: storyOf(records, course),
    lines: linesOf(entries, gather, records.campaign.rules.round),
    chart: incidentChart(records, entries),
  }
}

/** A character's incident, or their latest. */
export function findHeadline(records: Records, creature: number, incident?: number): Headline {
  const { name } = records.character(creature)
  const headlines = headlinesOf(records, creature)
  if (incident === undefined)
    return headlines.at(-1) ?? refuse(`${name} has never fallen, so there is no recovery log.`)
  return (
    headlines.find((headline) => headline.incident === incident) ??
    refuse(
      `${name} has no incident ${incident}${records.version === 'players' ? " in the players' version" : ''}.`,
    )
  )
}
