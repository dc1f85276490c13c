import type { Experiment, LabColumn, Prognosis, Risk } from '../../src/contract/odds'
import type { Creature } from '../../src/engine/campaign'
import type { HouseRules } from '../../src/engine/rule-set'
import { inDanger, skipsDying } from '../../src/engine/stats'
import type { Reading } from '../../src/engine/table'
import { caseOf } from '../../src/odds/case'
import { proposalsFor } from '../../src/odds/remedies'
import { Lane } from './odds-lane'

export const atRisk = (creature: Creature): boolean =>
  !creature.aside && !skipsDying(creature) && (inDanger(creature) || creature.owed?.lethal === true)

interface Reckoning {
  rules: HouseRules
  pending: Promise<Risk | null>
  risk?: Risk | null
}

/** Hands odds to other threads: its own for each kind of work, so that the lab never holds up the rows. */
export class OddsDesk {
  readonly rows = new Lane()
  private readonly patient = new Lane()
  private readonly lab = new Lane()
  private consultation: { question: string; answer: Promise<Prognosis | null> } | undefined
  /** A creature is replaced whenever it changes, so what is known of it cannot go stale. */
  private readonly reckonings = new WeakMap<Creature, Reckoning>()

  private reckon(table: Reading, creature: Creature): Reckoning {
    const { rules } = table.state.setup
    const known = this.reckonings.get(creature)
    if (known?.rules === rules) return known
    const job = this.rows.run('risk', { rules, subject: caseOf(table, creature) })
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

  /** Most actions leave the selected patient as they were, so the last answer is kept. A new question cancels it. */
  consult(table: Reading, creature: Creature, cure: string): Promise<Prognosis | null> {
    const about = { rules: table.state.setup.rules, subject: caseOf(table, creature) }
    const input = { ...about, cure, proposals: proposalsFor(table, creature) }
    const question = JSON.stringify(input)
    if (this.consultation?.question !== question) {
      this.cancel('patient')
      const jobs = [
        inDanger(creature) ? Promise.resolve(null) : this.patient.run('longView', about),
        this.patient.run('triage', input),
      ] as const
      this.consultation = {
        question,
        answer: Promise.all(jobs).then(([longView, triage]) => triage && { triage, longView }),
      }
    }
    return this.consultation.answer
  }

  /** A new experiment cancels the one before. */
  experiment(experiment: Experiment, progress: (done: number) => void): Promise<LabColumn[] | null> {
    this.cancel('lab')
    return this.lab.run('lab', experiment, progress)
  }

  cancel(work: 'patient' | 'lab'): void {
    if (work === 'patient') this.consultation = undefined
    this[work].cancel()
  }

  async close(): Promise<void> {
    await Promise.all([this.rows, this.patient, this.lab].map((lane) => lane.close()))
  }
}
