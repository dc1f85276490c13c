import { describeDate, describeTime } from '../engine/calendar'
import type { FactKind, StoredFact } from '../engine/facts'
import { refuse } from '../engine/refusal'
import type { Reading } from '../engine/table'
import type { Archive } from './archive'
import { amended, boundsIncident, byId, gatherAmendments, type Amended, type Entry } from './entry'

export const VERSIONS = ['players', 'gm'] as const
export type Version = (typeof VERSIONS)[number]

export interface Character {
  id: number
  name: string
  party: boolean
  dead: boolean
  /** Neither set aside nor gone. */
  active: boolean
  /** Removed from the campaign for good: only the records remain. */
  gone: boolean
}

const incidentKey = ({ creature, incident }: StoredFact): string => `${creature ?? 0}.${incident ?? 0}`

/** One version of a campaign's records, as they stand at one moment. Every history reads through it. */
export class Records {
  private readonly amendments: Map<number, Amended>
  private readonly hiddenIncidents = new Set<string>()
  private readonly struckIncidents = new Set<string>()
  private readonly remembered = new Map<string, unknown>()

  constructor(
    readonly campaign: Reading,
    readonly archive: Archive,
    readonly version: Version,
  ) {
    this.amendments = gatherAmendments(archive.landmarks('amendment'))
    for (const [id, { gmOnly, struck }] of this.amendments) {
      const fact = (gmOnly === true || struck === true) && archive.fact(id)
      if (!fact || !boundsIncident(fact)) continue
      if (gmOnly) this.hiddenIncidents.add(incidentKey(fact))
      if (struck) this.struckIncidents.add(incidentKey(fact))
    }
  }

  /** Works something out once, however many pages of a long document ask for it. */
  remember<Value>(key: string, work: () => Value): Value {
    if (!this.remembered.has(key)) this.remembered.set(key, work())
    return this.remembered.get(key) as Value
  }

  entry(fact: StoredFact): Entry {
    const entry = amended(fact, this.amendments.get(fact.id))
    if (fact.incident === undefined || this.amendments.size === 0) return entry
    const key = incidentKey(fact)
    if (this.struckIncidents.has(key)) return { ...entry, struck: true }
    return this.hiddenIncidents.has(key) ? { ...entry, gmOnly: true } : entry
  }

  /** The facts that this version tells, amended. */
  entries(facts: StoredFact[]): Entry[] {
    const entries = facts.map((fact) => this.entry(fact)).filter(({ struck }) => !struck)
    if (this.version === 'gm') return entries
    return entries
      .filter(({ gmOnly }) => !gmOnly)
      .map((entry) =>
        entry.gmNote || entry.original ? { ...entry, gmNote: undefined, original: undefined } : entry,
      )
  }

  /** Whether this version tells a fact, known only by its id and its own mark. */
  tells(id: number, gmOnly: boolean): boolean {
    const changes = this.amendments.get(id)
    return !changes?.struck && (this.version === 'gm' || !(changes?.gmOnly ?? gmOnly))
  }

  /** Whether some whole incident is left out of this version. */
  get omitsIncidents(): boolean {
    return this.struckIncidents.size > 0 || (this.version === 'players' && this.hiddenIncidents.size > 0)
  }

  landmarks(kinds: FactKind[], creature?: number): Entry[] {
    return kinds
      .flatMap((kind) =>
        this.remember(`${kind} of ${creature ?? 'all'}`, () =>
          this.entries(this.archive.landmarks(kind, creature)),
        ),
      )
      .sort(byId)
  }

  /** Everyone who has, or can come to have, a history: the party first. */
  private get everyone(): Character[] {
    return this.remember('everyone', () => {
      const { everyone, state } = this.campaign
      const known = everyone
        .filter(({ sheet, body }) => sheet.role !== 'extra' || body.incidents > 0)
        .map(({ id, profile, body, aside }) => ({
          id,
          name: profile.name,
          party: profile.side === 'party',
          dead: body.status === 'dead',
          active: !aside,
          gone: false,
        }))
      const gone = this.archive.patients().flatMap((id) => {
        const last = id in state.creatures ? undefined : this.landmarks(['fall', 'death', 'raise'], id).at(-1)
        // Only the party's arrival at the table is told to the players.
        const party = last !== undefined && this.archive.hpLine(id)[0]?.[5] === 0
        return last
          ? { id, name: last.name ?? '', party, dead: last.kind === 'death', active: false, gone: true }
          : []
      })
      return [...known, ...gone].sort(
        (a, b) => Number(b.active) - Number(a.active) || Number(b.party) - Number(a.party),
      )
    })
  }

  /** A history would give away one who is hidden, or a foe's true name. */
  private isSecret(id: number): boolean {
    const { hidden, side, alias } = this.campaign.state.creatures[id]?.profile ?? {}
    return this.version === 'players' && (hidden === true || (side === 'foe' && Boolean(alias)))
  }

  /** Those whom this version tells of unasked. For the players, that is the party. */
  get characters(): Character[] {
    return this.everyone.filter(({ id, party }) => this.version === 'gm' || (party && !this.isSecret(id)))
  }

  character(id: number): Character {
    const found =
      this.everyone.find((character) => character.id === id) ??
      refuse(`${this.campaign.creature(id).profile.name} is an extra, and extras have no history.`)
    return this.isSecret(id)
      ? refuse(`${found.name} is a secret from the players, so there is only the GM's version.`)
      : found
  }

  date(at: number): string {
    return describeDate(this.campaign.state.setup.calendar, at)
  }

  time(at: number, withSeconds = false): string {
    return describeTime(this.campaign.state.setup.calendar, at, withSeconds)
  }

  /** When an entry happened, in the GM's own words if it was before the records began. */
  dateOf({ at, data }: Entry): string {
    return data?.when ?? this.date(at)
  }
}
