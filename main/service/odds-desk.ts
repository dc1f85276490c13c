import type { Risk } from '../../src/contract/odds'
import type { Creature } from '../../src/engine/campaign'
import type { HouseRules } from '../../src/engine/rule-set'
import { inDanger, skipsDying } from '../../src/engine/stats'
import type { Reading } from '../../src/engine/table'
import { caseOf } from '../../src/odds/case'
import { Lane } from './odds-lane'

export const atRisk = (creature: Creature): boolean =>
  !creature.aside && !skipsDying(creature) && (inDanger(creature) || creature.owed?.lethal === true)

interface Reckoning {
  rules: HouseRules
  pending: Promise<Risk | null>
  risk?: Risk | null
}

/** Hands odds to other threads: one for each kind of work, so that the lab never holds up the rows. */
export class OddsDesk {
  readonly lanes = { rows: new Lane(), patient: new Lane(), lab: new Lane() }
  /** A creature is replaced whenever it changes, so what is known of it cannot go stale. */
  private readonly reckonings = new WeakMap<Creature, Reckoning>()

  private reckon(table: Reading, creature: Creature): Reckoning {
    const { rules } = table.state.setup
    const known = this.reckonings.get(creature)
    if (known?.rules === rules) return known
    const job = this.lanes.rows.run('risk', { rules, subject: caseOf(table, creature) })
    const reckoning: Reckoning = { rules, pending: job.then((risk) => (reckoning.risk = risk)) }
    this.reckonings.set(creature, reckoning)
    return reckoning
  }

  riskOf(table: Reading, creature: Creature): Promise<Risk | null> {
    return this.reckon(table, creature).pending
  }

  /** A risk if it is already known. If it is not, it is worked out, and then `ready` is called. */
  peek(table: Reading, creature: Creature, ready: () => void): Risk | undefined {
    const { risk, pending } = this.reckon(table, creature)
    // The GM's own screen reports a failure.
    if (risk === undefined) pending.then((found) => found && ready()).catch(() => undefined)
    return risk ?? undefined
  }

  async close(): Promise<void> {
    await Promise.all(Object.values(this.lanes).map((lane) => lane.close()))
  }
}
