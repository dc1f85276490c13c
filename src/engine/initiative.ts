import type { Creature, Entry } from './campaign'
import { totalOf } from './requests'
import { initiativeModifiers, isHelpless } from './stats'
import type { Reading, Table } from './table'
import { DICE, TURNS } from './table-settings'
import { folded, numeral } from './words'

/** A name without its number: "Goblin 3" is a goblin. */
export const kindOf = (name: string): string => name.replace(/ \d+$/, '')

const modifierOf = (table: Reading, id: number): number =>
  totalOf(initiativeModifiers(table.patient(table.creature(id))))

/** Negative if `a` acts first. Ties go to the better modifier, and then stay as they stand. */
function compare(table: Reading, a: Entry, b: Entry): number {
  if (a.initiative === null || b.initiative === null)
    return Number(a.initiative === null) - Number(b.initiative === null)
  const direction = table.rules.get(TURNS.lowestFirst) ? 1 : -1
  return direction * (a.initiative - b.initiative) || modifierOf(table, b.id) - modifierOf(table, a.id)
}

export const sorted = (table: Reading, order: Entry[]): Entry[] =>
  order.toSorted((a, b) => compare(table, a, b))

/** Puts one entry in its place, leaving the others as the GM may have arranged them. */
export function inserted(table: Reading, order: Entry[], entry: Entry): Entry[] {
  const others = order.filter(({ id }) => id !== entry.id)
  const index = others.findIndex((other) => compare(table, entry, other) < 0)
  return others.toSpliced(index < 0 ? others.length : index, 0, entry)
}

function groupOf(table: Reading, { id, profile, sheet }: Creature): string {
  const grouping = table.rules.get(TURNS.grouping)
  if (grouping === 'side') return profile.side
  return grouping === 'kind' && sheet.role !== 'pc' ? folded(kindOf(profile.name)) : `#${id}`
}

/** Nobody is asked each round for the initiative of a character who is down. */
function isTyped({ rules }: Reading, creature: Creature): boolean {
  const down = creature.body.status === 'dead' || (rules.get(TURNS.everyRound) && isHelpless(creature))
  const grouped = rules.get(TURNS.grouping) === 'side'
  return creature.sheet.role === 'pc' && !down && !grouped && rules.get(DICE.whoRolls) !== 'brink'
}

/** Rolls what is missing; for players' characters only if `forPlayers`. A group shares one result. */
export function rollMissing(table: Table, order: Entry[], forPlayers: boolean): Entry[] {
  const known = new Map<string, number>()
  for (const { id, initiative } of order)
    if (initiative !== null) known.set(groupOf(table, table.creature(id)), initiative)
  const rolls: string[] = []
  const result = order.map((entry) => {
    const creature = table.creature(entry.id)
    if (entry.initiative !== null || (isTyped(table, creature) && !forPlayers)) return entry
    const group = groupOf(table, creature)
    if (!known.has(group)) {
      const face = table.roller(table.rules.get(TURNS.die))
      const modifier = table.rules.get(TURNS.grouping) === 'side' ? 0 : modifierOf(table, entry.id)
      // A bonus always helps, whichever end acts first.
      const total = table.rules.get(TURNS.lowestFirst) ? face - modifier : face + modifier
      known.set(group, total)
      rolls.push(`${creature.profile.name}: ${numeral(total)}${total === face ? '' : ` (rolled ${face})`}`)
    }
    return { ...entry, initiative: known.get(group) ?? null }
  })
  if (rolls.length > 0)
    table.record('dice', 'Brink rolls initiative.', {
      detail: rolls.join(', '),
      topic: 'turns',
      gmOnly: true,
    })
  return result
}
