import type { Prospect, Triage } from '../contract/odds'
import { rollAmount } from '../engine/rolls'
import type { Rules } from '../engine/rule-set'
import { inDanger } from '../engine/stats'
import { STEPS } from '../engine/steps'
import { HOUR } from '../engine/time'
import { Care } from './care'
import { chainFor, startOf, type Case } from './case'
import { andThen, type Chain, type Pulse, type Share, type State } from './chain'
import { harmOf, survivalChance } from './figures'
import { isBackInAction } from './outlook'
import type { Proposal } from './remedies'
import { walk, type Course, type Ends } from './walk'

/** What is done first, and what goes on after it. */
type Approach = (chain: Chain) => { first?: (state: State) => Share[]; next?: Course['next'] }

const curing =
  (formula: string): Approach =>
  (chain) => ({
    first: ({ patient }) =>
      chain.run(patient, function* (scene) {
        const amount = yield* rollAmount(scene, formula, { name: 'cure', label: 'cure', topic: 'healing' })
        yield* STEPS.heal.run(scene, { amount }) ?? []
      }),
  })

const treating =
  ({ tasks }: Proposal): Approach =>
  (chain) => {
    // A spell or a switch is used once; a healer tries again.
    const repeated = tasks.filter(({ attempt }) => attempt.healer)
    const care = new Care(chain, repeated, inDanger)
    const [task] = tasks
    return { first: task && ((state) => care.begin(state, task)), next: care.next }
  }

const NOTICEABLE = 1e-6

const totalHarm = ({ harm }: Prospect): number => (harm ? harm.maxHp + harm.con + harm.scores : 0)

/** Above 0 if the first is better: by survival in the end, then over the hour, then by lasting harm. */
const edge = (a: Prospect, b: Prospect): number =>
  [a.end.least - b.end.least, a.hour.least - b.hour.least, totalHarm(b) - totalHarm(a)].find(
    (gap) => Math.abs(gap) > NOTICEABLE,
  ) ?? 0

/** Weighs each proposal and a cure, and keeps those that help, the best first. */
export function triageOf(
  rules: Rules,
  subject: Case,
  proposals: Proposal[],
  cure: string,
  pulse: Pulse,
): Triage {
  const follower = (chain: Chain, course: Course): ((approach: Approach) => Ends) => {
    const start = startOf(chain, rules, subject)
    return (approach) => {
      const { first, next } = approach(chain)
      return walk(chain, first ? andThen(start, first) : start, { ...course, next, least: 1e-12 })
    }
  }
  const forAnHour = follower(chainFor(subject, pulse, HOUR), { horizon: HOUR })
  const toTheEnd = follower(chainFor(subject, pulse), { goal: isBackInAction })
  const prospectOf = (approach: Approach): Prospect => {
    const ends = toTheEnd(approach)
    return {
      hour: survivalChance(forAnHour(approach)),
      end: survivalChance(ends),
      harm: harmOf(ends, subject.owed?.before.sheet ?? subject.sheet),
    }
  }
  const alone = prospectOf(() => ({}))
  const remedies = proposals
    .map((proposal) => {
      const { title, detail, order } = proposal
      return { title, detail, order, ...prospectOf(treating(proposal)) }
    })
    .filter((remedy) => edge(remedy, alone) > 0)
    .sort((a, b) => edge(b, a))
  return { alone, remedies, cure: prospectOf(curing(cure)) }
}
