import type { CreatureInput } from '../../src/contract/creature'
import type { Choices, Imported, Preview, Source } from '../../src/contract/library'
import { kindOf } from '../../src/engine/initiative'
import { savePlan } from '../../src/engine/plans'
import { addCreatures, recruitOf } from '../../src/engine/roster'
import type { Reading as Campaign, Table } from '../../src/engine/table'
import { refuse } from '../../src/engine/refusal'
import { folded, listed, plural } from '../../src/engine/words'
import { membersOf, type Found, type Group, type Reading } from '../../src/import/reading'
import { place } from './merge'
import { readAll, readMaterial, type Material } from './sources'
import type { LibraryStore } from './store'

const NO_CHOICES: Choices = { columns: {}, names: {}, leftOut: [], sameName: 'replace' }

/** The members of each find that the campaign lacks. A player character is known by name, others by hit points too. */
function absentFrom(campaign: Campaign | undefined, finds: Found[]): CreatureInput[][] {
  const keyOf = ({ name, maxHp }: { name: string; maxHp: number }): string =>
    `${folded(kindOf(name))} ${maxHp}`
  const everyone =
    campaign?.everyone.map(({ profile: { name }, sheet: { maxHp } }) => ({ name, maxHp })) ?? []
  const present = Map.groupBy(everyone, keyOf)
  const names = new Set(everyone.map(({ name }) => folded(name)))
  return finds.map((found) => {
    const { name, role } = found.creature
    if (role !== 'pc') return membersOf(found).filter((member) => !present.get(keyOf(member))?.pop())
    if (names.has(folded(name))) return []
    names.add(folded(name))
    return [found.creature]
  })
}

/** Sources that have been read, and wait for the GM's choices. */
export class Importer {
  readonly #materials: Material[]
  readonly #readings: Reading[]

  constructor(
    readonly id: number,
    sources: Source[],
  ) {
    this.#materials = sources.map((source) => ({
      name: source.name,
      content: 'text' in source ? source.text : Buffer.from(source.base64, 'base64'),
    }))
    this.#readings = readAll(this.#materials)
  }

  /** Its name in the undo history. */
  get label(): string {
    const { length, 0: first } = this.#materials
    return `importing ${length === 1 && first ? first.name : plural(length, 'file')}`
  }

  #chosen({ columns, names, role }: Choices): { readings: Reading[]; finds: Found[]; encounters: Group[] } {
    const readings = this.#materials.map(
      (material, i) => (columns[i] ? undefined : this.#readings[i]) ?? readMaterial(material, columns[i]),
    )
    const finds = readings
      .flatMap(({ found }) => found)
      .map((found, i) => ({
        ...found,
        creature: { ...(role && { role }), ...found.creature, name: names[i] ?? found.creature.name },
      }))
    return { readings, finds, encounters: readings.flatMap(({ encounters }) => encounters) }
  }

  preview(store: LibraryStore, campaign: Campaign | undefined, choices = NO_CHOICES): Preview {
    const { readings, finds, encounters } = this.#chosen(choices)
    const placed = place(
      store,
      finds.map(({ creature }) => ({ creature })),
      choices.sameName,
    )
    const absent = absentFrom(campaign, finds)
    const nameOf = (i: number): string => this.#materials[i]?.name ?? ''
    return {
      id: this.id,
      needsRole: readings.some(({ found }) => found.some(({ creature }) => !creature.role)),
      sources: readings.map(({ format, columns }, i) => ({ name: nameOf(i), format, columns })),
      creatures: finds.map(
        (
          { creature: { name, role, cr, maxHp, hp, initiative, fort, con, ac, defences }, group, notes },
          i,
        ) => ({
          ...{ name, role, cr, maxHp, hp, initiative, fort, con, ac, defences, group, notes },
          inLibrary: placed[i]?.outcome === 'same' ? 'same' : placed[i]?.clashes ? 'differs' : 'new',
          onTable: absent[i]?.length === 0,
        }),
      ),
      encounters: encounters.map(({ name, creatures }) => ({ name, count: creatures.length })),
      skipped: readings.flatMap(({ skipped }, i) =>
        skipped.map(({ what, why }) => ({ what: readings.length > 1 ? `${nameOf(i)}: ${what}` : what, why })),
      ),
    }
  }

  /** Brings what was chosen to the library, the campaign or both. If either refuses, neither changes. */
  commit(store: LibraryStore | undefined, campaign: Table | undefined, choices: Choices): Imported {
    const { finds: all, encounters } = this.#chosen(choices)
    const leftOut = new Set(choices.leftOut)
    const finds = all.filter((_, i) => !leftOut.has(i))
    if (finds.length + encounters.length === 0) refuse('There is nothing to import.')
    const bring = (): string[] => (campaign ? [toCampaign(campaign, finds, encounters)] : [])
    if (!store) return { summary: bring().join(' '), first: null }
    return store.transaction(() => {
      const placed = place(
        store,
        [...finds.map(({ creature }) => ({ creature })), ...encounters],
        choices.sameName,
      )
      const changes = placed.filter(({ outcome }) => outcome !== 'same')
      const [first] = store.apply(this.label, changes)
      const counts = Object.entries({ new: 'added', replaces: 'replaced', same: 'already there' }).flatMap(
        ([outcome, words]) => {
          const { length } = placed.filter((each) => each.outcome === outcome)
          return length > 0 ? [`${length} ${words}`] : []
        },
      )
      return {
        summary: [...bring(), `Library: ${counts.join(', ')}.`].join(' '),
        first: first ?? placed[0]?.id ?? null,
      }
    })
  }
}

function toCampaign(campaign: Table, finds: Found[], offered: Group[]): string {
  const creatures = absentFrom(campaign, finds).flat()
  const known = new Set(Object.values(campaign.state.plans).map(({ name }) => folded(name)))
  const encounters = offered.filter(({ name }) => !known.has(folded(name)) && known.add(folded(name)))
  if (creatures.length + encounters.length === 0) return 'The campaign already has all of these.'
  if (creatures.length > 0) addCreatures(campaign, creatures.map(recruitOf))
  for (const encounter of encounters) savePlan(campaign, encounter.name, encounter.creatures.map(recruitOf))
  const left = finds.flatMap(membersOf).length + offered.length - creatures.length - encounters.length
  const parts = [
    creatures.length > 0 &&
      `${creatures.length === 1 ? creatures[0]?.name : plural(creatures.length, 'creature')} on the table`,
    encounters.length > 0 && `${plural(encounters.length, 'encounter')} prepared`,
    left > 0 && `${left} already there`,
  ]
  return `${listed(parts.filter((part) => part !== false))}.`
}
