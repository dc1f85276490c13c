import type { Experiment, LabRow } from '../contract/odds'
import { freshBody } from '../engine/body'
import { valuesFor } from '../engine/healers'
import { recruitOf, type Particulars } from '../engine/roster'
import type { Patient, Rules } from '../engine/rule-set'
import { asHelper } from '../engine/stats'
import { DAY } from '../engine/time'
import { Care, type Task } from './care'
import { Chain, andThen, type Pulse, type Share } from './chain'
import { deathCurve, harmOf, meanTime, survivalChance } from './figures'
import { graceOf, isBackInAction } from './outlook'
import { CURVE_ROUNDS } from './terms'
import { advance, walk } from './walk'

/** Far below what a chart or a table can show. */
const LEAST = 1e-10

function standing(rules: Rules, particulars: Particulars, hp = Infinity): Patient {
  const { sheet } = recruitOf({ ...particulars, name: 'Somebody', role: 'pc' })
  return { name: '', rules, now: 0, sheet, body: freshBody(Math.min(hp, sheet.maxHp)) }
}

/** Everything that the rule set lets a healer do, in its own order. */
function tasksOf(rules: Rules, skills: Particulars): Task[] {
  const healer = asHelper(standing(rules, { ...skills, maxHp: 1 }), 1, false)
  return (rules.set.actions ?? [])
    .filter((action) => action.healer)
    .map((action) => ({
      action: action.id,
      attempt: { healer, assistants: [], values: valuesFor(action, {}) },
    }))
}

/** One rule set's figures for one blow of each depth. `done` is called after each. */
export function labRows(rules: Rules, experiment: Experiment, pulse: Pulse, done: () => void): LabRow[] {
  const { character, from, deepest, healer, delay } = experiment
  const patient = standing(rules, character, from)
  const horizon = CURVE_ROUNDS * rules.round
  const [short, long] = [new Chain(pulse, horizon), new Chain(pulse)]
  const care = new Care(long, tasksOf(rules, healer), ({ body }) => body.hp <= 0)
  const course = { goal: isBackInAction, least: LEAST }

  return Array.from({ length: deepest + 1 }, (_, depth) => {
    const struck = (chain: Chain): Share[] =>
      chain.step(chain.stateOf(patient), { name: 'damage', args: { amount: patient.body.hp + depth } })
    const curve = deathCurve(walk(short, struck(short), { horizon, least: LEAST }), rules.round, CURVE_ROUNDS)
    const fallen = struck(long)
    const reached = andThen(advance(long, fallen, delay * rules.round), (state) => care.attend(state))
    const helped = walk(long, reached, { ...course, next: care.next })
    const seconds = meanTime(helped, isBackInAction)
    const row: LabRow = {
      alone: survivalChance(walk(long, fallen, course)),
      helped: survivalChance(helped),
      outright: curve[0] ?? 0,
      grace: graceOf(curve),
      harm: harmOf(helped, patient.sheet),
      days: seconds === null ? null : (seconds + delay * rules.round) / DAY,
    }
    done()
    return row
  })
}
