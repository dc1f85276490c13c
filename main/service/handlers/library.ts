import type { CreatureInput } from '../../../src/contract/creature'
import type { libraryMethods } from '../../../src/contract/library'
import { isFormula, parseFormula } from '../../../src/engine/dice'
import { refuse } from '../../../src/engine/refusal'
import { sameName } from '../../../src/engine/words'
import { d20HitDice } from '../../../src/import/hit-dice'
import { withoutBlanks } from '../../../src/import/reading'
import { challengeText } from '../../../src/import/values'
import { creaturesOf, entryOf, type Saved } from '../../library/saved'
import { matching, meant } from '../../library/search'
import type { LibraryStore } from '../../library/store'
import type { Handlers } from '../context'
import { rosterHandlers } from './roster'

function namesake(library: LibraryStore, saved: Saved): number | undefined {
  const { kind, name } = entryOf(saved)
  return library.list().find((entry) => entry.kind === kind && sameName(entry.name, name))?.id
}

function save(library: LibraryStore, id: number | undefined, saved: Saved): number {
  if (id !== undefined && library.holds(id, saved)) return id
  const label = `${id === undefined ? 'saving' : 'changing'} ${entryOf(saved).name}`
  return library.apply(label, [{ id, saved }])[0] ?? refuse('Nothing was saved.')
}

/** A typed creature in the form that an import gives, so that the export reads back unchanged. */
function tidied(typed: CreatureInput): CreatureInput {
  const { name, con, hp = 0, maxHp, cr = '', hitDice = '' } = typed
  if (con === 0) refuse(`${name} would be dead with Con 0. For undead and constructs, give no Con.`)
  if (isFormula(hitDice)) parseFormula(hitDice)
  const formula = hitDice && (d20HitDice(hitDice).hitDice ?? refuse('Hit dice must be dice such as 2d8+2.'))
  return withoutBlanks({
    ...typed,
    cr: challengeText(cr),
    hitDice: formula,
    ...(hp >= maxHp && { hp: undefined }),
  })
}

export const libraryHandlers: Handlers<typeof libraryMethods> = {
  'library.search'({ limit, ...filter }, { library }) {
    const all = library.list()
    const entries = matching(all, filter)
    return {
      entries: entries.slice(0, limit),
      matches: entries.length,
      size: all.length,
      undo: library.next('undo')?.label ?? null,
      redo: library.next('redo')?.label ?? null,
    }
  },
  'library.find': ({ name }, { library }) =>
    creaturesOf(library.get(meant(library.list(), name).id))[0] ?? refuse(`The library has no "${name}".`),
  'library.get'({ id }, { library }) {
    const saved = library.get(id)
    return { entry: { id, ...entryOf(saved) }, creatures: creaturesOf(saved) }
  },
  async 'library.add'({ id, count, rolled }, context) {
    const saved = context.library.get(id)
    const isHere = ({ name, role }: CreatureInput): boolean =>
      role === 'pc' && context.campaign.everyone.some(({ profile }) => sameName(profile.name, name))
    const creatures =
      'creature' in saved
        ? Array.from({ length: count }, () => saved.creature)
        : saved.creatures.filter((member) => !isHere(member))
    if (creatures.length === 0) refuse(`Everyone in ${entryOf(saved).name} is already in the campaign.`)
    return rosterHandlers['creature.add']({ creatures, rollHp: rolled }, context)
  },
  'library.save'({ id, creature }, { library }) {
    const saved = { creature: tidied(creature) }
    if (id !== undefined && !('creature' in library.get(id))) refuse('That is a party, not a creature.')
    if ((namesake(library, saved) ?? id) !== id)
      refuse(`The library already has a creature called ${creature.name}.`)
    return save(library, id, saved)
  },
  'library.saveParty'({ name, ids }, { library, campaign }) {
    const members = [...new Set(ids)].map((id) => campaign.creature(id))
    const saved = {
      name,
      creatures: members.map(({ sheet, profile }) => withoutBlanks({ ...sheet, ...profile })),
    }
    return save(library, namesake(library, saved), saved)
  },
  'library.delete'({ id }, { library }) {
    library.apply(`deleting ${entryOf(library.get(id)).name}`, [{ id }])
  },
  'library.undo': (_input, { library }) => library.travel('undo'),
  'library.redo': (_input, { library }) => library.travel('redo'),
  async 'library.export'(filter, { library }) {
    const { writeCsv } = await import('../../../src/import/csv')
    const entries = matching(library.list(), { ...filter, kind: 'creature' })
    if (entries.length === 0) refuse('There are no creatures in the list to export.')
    return writeCsv(entries.flatMap(({ id }) => creaturesOf(library.get(id))))
  },
}
