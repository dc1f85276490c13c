import type { BodyPart, BodySide } from '../engine/facts'
import { TALLY_NAMES, type Tally } from '../engine/scene'
import { ABILITIES } from '../engine/sheet'
import { capitalised, listed, numeral, plural } from '../engine/words'
import { changeOf, describeAmount, describeChanges, netChanges, statOf } from './changes'
import { campaignChart, type HpChart } from './chart'
import { canHeal, natureOf, type Entry } from './entry'
import { headlinesOf, type Headline } from './headlines'
import { roughSpan, times } from './words'
import type { Character, Records } from './records'
import { standingNow, tracksSanity, type Standing } from './standing'

/** An injury or a scar. */
export interface Wound {
  /** Its number on the body map. */
  number: number
  entry: Entry
  scar: boolean
  title: string
  part?: BodyPart
  side?: BodySide
  cost: string
  /** It is still there: a scar, or an injury that does not pass by itself. */
  borne: boolean
}

export interface History extends Character {
  level?: number
  /** Missing for one who is gone. */
  standing?: Standing
  summary: string
  figures: { label: string; value: string }[]
  scores: { name: string; first: number; now: number }[]
  incidents: Headline[]
  /** What the GM added: incidents that Brink did not see, and notes. */
  added: Entry[]
  wounds: Wound[]
  /** Visions and languages. */
  visions: Entry[]
  /** Every lasting change to the sheet, but for everyday awards of XP and action points. */
  changes: Entry[]
  chart: HpChart
}

const isLastingChange = (entry: Entry): boolean =>
  statOf(entry) === 'xp' ? entry.topic !== 'overrides' : statOf(entry) !== 'actionPoints'

/** What happened before the records began comes first. */
const inOrder = (entries: Entry[]): Entry[] =>
  entries.toSorted((a, b) => Number(!a.data?.when) - Number(!b.data?.when))

function woundsOf(marks: Entry[], changes: Entry[]): Wound[] {
  const losses = Map.groupBy(
    changes.filter(({ topic }) => topic === 'injuries'),
    ({ step }) => step,
  )
  const wounds = inOrder(marks.filter(canHeal))
  return wounds.map((entry, index) => {
    const { title = '', part, side, lasting = true } = entry.data ?? {}
    const scar = natureOf(entry) === 'scar'
    const next = wounds[index + 1]?.id ?? Infinity
    const own =
      entry.kind === 'injury' ? losses.get(entry.step)?.filter(({ id }) => id > entry.id && id < next) : []
    const cost = describeChanges(netChanges(own ?? []))
    const borne = lasting && entry.healedAt === undefined
    return { number: index + 1, entry, scar, title: capitalised(title), part, side, cost, borne }
  })
}

const timeDown = (records: Records, incidents: Headline[]): number =>
  incidents.reduce((sum, { at, endedAt = records.campaign.clock }) => sum + endedAt - at, 0)

const countFalls = ({ incidents, added }: Pick<History, 'incidents' | 'added'>): number =>
  incidents.length + added.filter((entry) => natureOf(entry) === 'incident').length

function summaryOf(records: Records, history: Omit<History, 'summary' | 'figures'>): string {
  const { name, dead, incidents, wounds, changes } = history
  const falls = countFalls(history)
  const deaths = incidents.filter(({ outcome }) => outcome === 'died')
  const worst = incidents.reduce<Headline | undefined>(
    (low, next) => (low && low.lowest <= next.lowest ? low : next),
    undefined,
  )
  const raised = deaths.length - Number(dead)
  const borne = (scar: boolean): number => wounds.filter((wound) => wound.borne && wound.scar === scar).length
  const marks = [
    borne(false) > 0 && `${borne(false)} lasting ${borne(false) === 1 ? 'injury' : 'injuries'}`,
    borne(true) > 0 && plural(borne(true), 'scar'),
  ].filter((mark) => mark !== false)
  const losses = netChanges(changes.filter((entry) => changeOf(entry) < 0 && entry.topic !== 'overrides'))
  const end = dead ? deaths.at(-1)?.endedAt : undefined
  return [
    falls === 0
      ? `${name} has never fallen.`
      : `${name} ${dead ? 'came' : 'has been'} to the brink ${times(falls)}${raised > 0 ? `, and was raised from the dead ${times(raised)}` : ''}.`,
    worst &&
      worst.lowest <= 0 &&
      `The deepest fall was to ${numeral(worst.lowest)} hp, on ${records.date(worst.at)}.`,
    marks.length > 0 && `${name} ${dead ? 'bore' : 'bears'} ${listed(marks)}.`,
    losses.length > 0 && `All told, it ${dead ? '' : 'has '}cost ${listed(losses.map(describeAmount))}.`,
    end !== undefined && `${name} died on ${records.date(end)}.`,
  ]
    .filter(Boolean)
    .join(' ')
}

function figuresOf(
  records: Records,
  { incidents, added, wounds, standing }: Omit<History, 'summary' | 'figures'>,
): History['figures'] {
  const lowest = incidents.reduce((low, headline) => Math.min(low, headline.lowest), Infinity)
  const down = timeDown(records, incidents)
  const scars = wounds.filter(({ scar }) => scar).length
  return [
    { label: 'Incidents', value: String(countFalls({ incidents, added })) },
    { label: 'Lowest hp', value: incidents.length > 0 ? numeral(lowest) : '–' },
    { label: 'Time down', value: roughSpan(down) },
    { label: 'Injuries', value: String(wounds.length - scars) },
    { label: 'Scars', value: String(scars) },
    ...(standing
      ? [{ label: 'Hp now', value: standing.dead ? 'Dead' : `${numeral(standing.hp)} of ${standing.maxHp}` }]
      : []),
  ]
}

export function historyOf(records: Records, id: number): History {
  const character = records.character(id)
  const creature = records.campaign.state.creatures[id]
  const marks = records.landmarks(['injury', 'scar', 'vision', 'languages', 'added'], id)
  const allChanges = records.landmarks(['sheet'], id)
  const changes = allChanges.filter(isLastingChange)
  const firsts = new Map(netChanges(allChanges).map(({ stat, from }) => [stat, from]))
  const standing = creature && standingNow(records.campaign, creature)
  const stats: Tally[] = ['maxHp', ...ABILITIES, 'san', 'xp']
  const scores = stats.flatMap((stat) => {
    const now = creature?.sheet[stat] ?? null
    const unused =
      !firsts.has(stat) &&
      (stat === 'bea' || (stat === 'xp' && now === 0) || (stat === 'san' && !tracksSanity(now)))
    return now === null || unused
      ? []
      : { name: capitalised(TALLY_NAMES[stat]), first: firsts.get(stat) ?? now, now }
  })
  const ofNature = (...natures: string[]): Entry[] =>
    inOrder(marks.filter((entry) => natures.includes(natureOf(entry))))
  const history = {
    ...character,
    level: creature?.sheet.level,
    standing,
    scores,
    incidents: headlinesOf(records, id),
    added: ofNature('incident', 'note'),
    wounds: woundsOf(marks, changes),
    visions: ofNature('vision', 'languages'),
    changes,
    chart: campaignChart(records, id),
  }
  return { ...history, summary: summaryOf(records, history), figures: figuresOf(records, history) }
}
