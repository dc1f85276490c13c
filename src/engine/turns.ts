import type { Encounter, Entry } from './campaign'
import { giveUpkeep, moveClock, stopWait } from './clock'
import { inserted, rollMissing, sorted } from './initiative'
import { push } from './queue'
import { refuse } from './refusal'
import { canAct } from './stats'
import type { Table } from './table'
import { TURNS } from './table-settings'
import { numeral } from './words'

/** Everyone has one turn a round, however the order changes: `acted` decides who is next, not position alone. */

export const currentFight = (table: Table): Encounter =>
  table.fight ?? refuse('No fight is running: start one first.')

export function changeFight(table: Table, changes: Partial<Encounter>): void {
  const fight = currentFight(table)
  table.setEncounter(fight.id, { ...fight, ...changes })
}

function entryOf(table: Table, id: number): Entry {
  return (
    currentFight(table).order.find((entry) => entry.id === id) ??
    refuse(`${table.creature(id).profile.name} is not in the fight.`)
  )
}

function changeEntry(table: Table, id: number, changes: Partial<Entry>): void {
  changeFight(table, {
    order: currentFight(table).order.map((entry) => (entry.id === id ? { ...entry, ...changes } : entry)),
  })
}

/** Ends the effects whose round has come, on one edge of one turn or, at a round's end, all that are left. */
function runOutEffects(table: Table, turn?: { of: number; edge: 'start' | 'end' }): void {
  for (const { id, lag, body } of table.present)
    for (const { name, until = Infinity, turn: anchor } of body.effects) {
      const matches = anchor && (!turn || (anchor.of === turn.of && anchor.edge === turn.edge))
      if (matches && until + lag <= table.clock)
        push(table, id, { name: 'effectRunsOut', args: { name, until } })
    }
}

function beginTurn(table: Table, id: number): void {
  changeEntry(table, id, { acted: false, stance: undefined })
  changeFight(table, { turn: id })
  runOutEffects(table, { of: id, edge: 'start' })
  giveUpkeep(table, id)
}

/** Begins the turn of the next who has not acted. Returns false if nobody is left this round. */
function passTurn(table: Table): boolean {
  const passedOver = new Set<number>()
  const next = currentFight(table).order.find(({ id, acted }) => {
    if (acted) return false
    if (table.creature(id).body.status !== 'dead') return true
    passedOver.add(id)
    return false
  })
  for (const of of passedOver)
    for (const edge of ['start', 'end'] as const) runOutEffects(table, { of, edge })
  const order = currentFight(table).order.map((entry) =>
    passedOver.has(entry.id) ? { ...entry, acted: true } : entry,
  )
  changeFight(table, passedOver.size > 0 ? { turn: null, order } : { turn: null })
  if (next) beginTurn(table, next.id)
  return next !== undefined
}

/** Rolls what Brink may, and begins the first turn unless players still owe their initiative. */
export function openRound(table: Table, forPlayers = false): void {
  const { order } = currentFight(table)
  const rolled = rollMissing(table, order, forPlayers)
  // Those who had initiative stay as the GM may have arranged them.
  const placed = order.filter(({ initiative }) => initiative !== null)
  const newcomers = sorted(
    table,
    rolled.filter((_, index) => order[index]?.initiative === null),
  )
  changeFight(table, {
    turn: null,
    order:
      placed.length === 0 ? newcomers : newcomers.reduce((all, entry) => inserted(table, all, entry), placed),
  })
  if (currentFight(table).order.every(({ initiative }) => initiative !== null)) passTurn(table)
}

function endRound(table: Table): void {
  runOutEffects(table)
  moveClock(table, table.clock + table.rules.round, true)
  const { round, order } = currentFight(table)
  const again = table.rules.get(TURNS.everyRound)
  changeFight(table, {
    round: round + 1,
    order: order.map((entry) => ({ ...entry, acted: false, initiative: again ? null : entry.initiative })),
  })
  table.record('round', `Round ${round + 1}`, { topic: 'turns' })
  openRound(table)
}

export function nextTurn(table: Table): void {
  stopWait(table)
  const { turn, order } = currentFight(table)
  if (order.some(({ initiative }) => initiative === null) && turn === null) {
    openRound(table, true)
    return
  }
  if (turn !== null) {
    // One who delays has not had their turn, so its end is still to come.
    if (entryOf(table, turn).stance !== 'delaying') runOutEffects(table, { of: turn, edge: 'end' })
    changeEntry(table, turn, { acted: true })
  }
  if (!passTurn(table)) endRound(table)
}

/** The creature whose turn it is delays, or readies an action; the turn passes. */
export function holdTurn(table: Table, stance: NonNullable<Entry['stance']>): void {
  const creature = table.creature(currentFight(table).turn ?? refuse("It is nobody's turn yet."))
  const { name } = creature.profile
  if (!canAct(creature)) refuse(`${name} cannot act, and so cannot delay or ready an action.`)
  changeEntry(table, creature.id, { stance })
  table.recordAbout(creature, 'roster', `${name} ${stance === 'ready' ? 'readies an action' : 'delays'}.`, {
    topic: 'turns',
  })
  nextTurn(table)
}

/** One who delayed or readied acts now, and from now on just before the one whom they interrupted. */
export function actNow(table: Table, id: number): void {
  const creature = table.creature(id)
  const { name } = creature.profile
  const { turn } = currentFight(table)
  if (!entryOf(table, id).stance) refuse(`${name} is not delaying and has no action ready.`)
  if (!canAct(creature)) refuse(`${name} cannot act.`)
  if (turn === null) refuse('Give initiative first.')
  changeEntry(table, id, { initiative: entryOf(table, turn).initiative })
  moveEntry(table, id, turn)
  table.recordAbout(creature, 'roster', `${name} acts now, before ${table.creature(turn).profile.name}.`, {
    topic: 'turns',
    gmOnly: true,
  })
  beginTurn(table, id)
}

/** Puts a creature just before another in the order, or last. Initiative numbers stay as they are. */
export function moveEntry(table: Table, id: number, before: number | null): void {
  const entry = entryOf(table, id)
  if (before === id) return
  const others = currentFight(table).order.filter((other) => other !== entry)
  const index = before === null ? others.length : others.indexOf(entryOf(table, before))
  changeFight(table, { order: others.toSpliced(index, 0, entry) })
}

function placeByInitiative(table: Table, id: number, initiative: number): void {
  const creature = table.creature(id)
  const entry = table.fight?.order.find((other) => other.id === id)
  table.recordAbout(creature, 'roster', `${creature.profile.name}'s initiative is ${numeral(initiative)}.`, {
    topic: 'turns',
  })
  if (!entry) {
    table.change(id, { initiative })
    return
  }
  const { order, turn } = currentFight(table)
  changeFight(table, { order: inserted(table, order, { ...entry, initiative }) })
  const places = currentFight(table).order.map((other) => other.id)
  const late =
    entry.initiative === null && !isOpening(table) && places.indexOf(id) < places.indexOf(turn ?? id)
  if (late) changeEntry(table, id, { acted: true })
}

/** Until somebody has finished a turn on this initiative, the top of the order has the first. */
function isOpening(table: Table): boolean {
  const { order, turn, round } = currentFight(table)
  const fresh = round <= 1 || table.rules.get(TURNS.everyRound)
  return turn === null || (fresh && order.every(({ acted }) => !acted))
}

export function setInitiative(table: Table, values: { id: number; initiative: number }[]): void {
  for (const { id, initiative } of values) placeByInitiative(table, id, initiative)
  if (table.fight && isOpening(table)) openRound(table)
}

export function rerollInitiative(table: Table): void {
  changeFight(table, { order: currentFight(table).order.map((entry) => ({ ...entry, initiative: null })) })
  openRound(table)
}

/** One who joins above the current turn waits for the next round. */
export function joinFight(table: Table, ids: number[]): void {
  const joining = ids.map((id) => ({ id, initiative: table.creature(id).initiative ?? null, acted: false }))
  for (const id of ids) table.change(id, { initiative: undefined })
  let { order } = currentFight(table)
  const { turn } = currentFight(table)
  for (const entry of rollMissing(table, [...order, ...joining], false).slice(order.length))
    order = inserted(table, order, entry)
  const current = order.findIndex(({ id }) => id === turn)
  changeFight(table, {
    order: order.map((entry, index) =>
      index < current && ids.includes(entry.id) ? { ...entry, acted: true } : entry,
    ),
  })
  if (turn === null) openRound(table)
}

export function leaveFight(table: Table, id: number): void {
  const { turn, order } = currentFight(table)
  entryOf(table, id)
  changeFight(table, { order: order.filter((entry) => entry.id !== id) })
  if (turn === null) openRound(table)
  if (turn !== id) return
  runOutEffects(table, { of: id, edge: 'end' })
  if (!passTurn(table) && order.length > 1) endRound(table)
}
