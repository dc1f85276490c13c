import type { Effect } from './body'
import { send } from './queue'
import { refuse } from './refusal'
import type { Table } from './table'
import { describeSpan, roundUp } from './time'

export interface Duration {
  seconds?: number
  turn?: Effect['turn']
}

/** Rounds until that edge of that creature's next turn. */
function roundsUntil(table: Table, { of }: NonNullable<Effect['turn']>): number {
  const fight = table.fight ?? refuse('Nobody has a turn outside a fight: give a length of time instead.')
  const entry =
    fight.order.find(({ id }) => id === of) ??
    refuse(`${table.creature(of).profile.name} is not in the fight.`)
  return entry.acted || fight.turn === of ? 1 : 0
}

/** Gives a creature an effect. In a fight, its length is counted from the present turn. */
export function giveEffect(table: Table, id: number, effect: Effect, duration: Duration): void {
  const { round } = table.rules
  const seconds = duration.seconds === undefined ? undefined : roundUp(duration.seconds, round)
  const acting = table.fight?.turn ?? undefined
  // An effect that acts at each upkeep counts its owner's upkeeps instead.
  const counted = effect.heals !== undefined || effect.deals !== undefined
  const turn =
    duration.turn ??
    (acting !== undefined && seconds !== undefined && !counted
      ? { of: acting, edge: 'start' as const }
      : undefined)
  if (!turn) {
    send(table, id, { name: 'addEffect', args: { effect, seconds } })
    return
  }
  const span = seconds ?? round * roundsUntil(table, turn)
  const { name, hidden } = table.creature(turn.of).profile
  const lasts =
    seconds === undefined
      ? hidden
        ? 'for a moment'
        : `until the ${turn.edge} of ${name}'s next turn`
      : `for ${describeSpan(seconds, round)}`
  const until = table.clock + span - table.creature(id).lag
  send(table, id, { name: 'addEffect', args: { effect: { ...effect, until, turn }, lasts } })
}
