import { freshBody, withKey, type Status } from './body'
import { NATURAL_TIMER, NONLETHAL_TIMER } from './hit-points'
import { closeIncident, kill, noteFall } from './incident'
import type { Rule } from './requests'
import { TALLY_NAMES, type Scene, type Tally } from './scene'
import { awaitNaturalHealing, moveHp, reckonShift, settle } from './settle'
import { abilityModifier, type Sheet } from './sheet'
import { maxHpOf, skipsDying } from './stats'
import { NONLETHAL } from './table-settings'
import { numeral } from './words'

/** What the GM can do outside the rules. None of it rolls a die or runs an aftermath. */

export interface Override {
  hp?: number
  temp?: number
  nonlethal?: number
  status?: Status
}

export function dieIfPastSaving(scene: Scene, topic = 'overrides'): void {
  if (!skipsDying(scene) && scene.rules.set.fatal(scene))
    kill(scene, `past the ${scene.rules.set.thresholdName}`, topic)
}

/** Makes the status and the incident agree with the hit points. With `ruling`, the status stands however low they are. */
export function place(scene: Scene, status?: Status, ruling = false): void {
  if (status === 'dead' || (skipsDying(scene) && scene.body.hp <= 0)) {
    kill(scene, status === 'dead' ? "the GM's ruling" : '', 'overrides')
    return
  }
  reckonShift(scene)
  scene.body.hp = Math.min(scene.body.hp, maxHpOf(scene))
  if (scene.dead) scene.body.status = 'up'
  noteFall(scene)
  if (!ruling) dieIfPastSaving(scene)
  if (scene.body.status === 'dead') return
  scene.rules.set.place(scene, status)
  if (scene.body.hp >= 1) closeIncident(scene)
  awaitNaturalHealing(scene)
}

export function override(scene: Scene, { status, ...numbers }: Override): void {
  const names = { hp: 'hp', temp: 'temporary hp', nonlethal: 'nonlethal damage' }
  for (const key of ['hp', 'temp', 'nonlethal'] as const) {
    const [from, to] = [scene.body[key], numbers[key]]
    if (to === undefined || to === from) continue
    scene.body[key] = to
    scene.record(
      'override',
      `The GM sets ${scene.name}'s ${names[key]} to ${numeral(to)}, from ${numeral(from)}.`,
      {
        topic: 'overrides',
        data: { stat: key, from, to },
      },
    )
  }
  if (status)
    scene.record(
      'override',
      `The GM rules that ${scene.name} is ${status === 'arrest' ? 'in arrest' : status}.`,
      { topic: 'overrides' },
    )
  if (scene.body.nonlethal > 0 && !scene.hasTimer(NONLETHAL_TIMER))
    scene.startTimer(NONLETHAL_TIMER, scene.rules.get(NONLETHAL.interval))
  const { hp, status: current } = scene.body
  const kept = hp < 0 && (current === 'stable' || current === 'arrest') ? current : undefined
  if (status !== undefined || numbers.hp !== undefined) place(scene, status ?? kept, status !== undefined)
}

export interface Raising {
  hp: number
  how: string
  cost: 'none' | 'level' | 'con'
}

const RAISING_CON_COST = 2

export function raise(scene: Scene, { hp, how, cost }: Raising): void {
  const { incidents, gifts, abilityDrain } = scene.body
  if (scene.sheet.con === 0) scene.amend('con', 1, 'the least that life needs')
  scene.body = { ...freshBody(hp), incidents, gifts }
  if (cost === 'level') scene.amend('level', -1, 'raised from the dead', { topic: 'death' })
  const con = scene.sheet.con ?? Infinity
  if (cost === 'con')
    scene.amend('con', -Math.min(RAISING_CON_COST, con - 1), 'raised from the dead', { topic: 'death' })
  // Drain outlasts death, but cannot leave the raised with no Con.
  const drained = Math.min(abilityDrain.con ?? 0, (scene.sheet.con ?? 1) - 1)
  scene.body.abilityDrain = withKey(abilityDrain, 'con', drained || undefined)
  place(scene)
  scene.record(
    'raise',
    `${scene.name} is raised from the dead${how && ` by ${how}`}, with ${scene.body.hp} hp.`,
    {
      topic: 'death',
      data: { cause: how },
    },
  )
}

/** With `followCon`, a new Con also moves Fortitude and hit points, as it does in the d20 rules. */
export function* editSheet(scene: Scene, changes: Partial<Sheet>, followCon: boolean): Rule {
  const before = scene.sheet
  const skipped = skipsDying(scene)
  const whole = scene.body.hp >= maxHpOf(scene)
  for (const stat of Object.keys(TALLY_NAMES) as Tally[]) {
    const [from, to] = [before[stat], changes[stat]]
    if (typeof from === 'number' && typeof to === 'number')
      scene.amend(stat, to - from, 'changed by the GM', { topic: 'overrides' })
  }
  scene.sheet = { ...scene.sheet, ...changes }
  const others = Object.keys(changes).filter((key) => !(key in TALLY_NAMES))
  if (others.length > 0) scene.record('roster', `The GM edits ${scene.name}'s sheet.`, { gmOnly: true })
  if (scene.dead) {
    // An extra that was only out may be promoted, to run the dying rules for it after all.
    if (skipped && !skipsDying(scene) && scene.body.hp <= 0) place(scene)
    return
  }
  if (whole) scene.body.hp = maxHpOf(scene)
  const modifier = abilityModifier(scene.sheet.con) - abilityModifier(before.con)
  if (followCon && scene.rules.set.d20 && modifier !== 0) {
    scene.sheet = { ...scene.sheet, fort: scene.sheet.fort + modifier }
    yield* moveHp(
      scene,
      scene.amend('maxHp', modifier * scene.sheet.level, 'a change of Constitution'),
      'a change of Constitution',
    )
  }
  if (skipped !== skipsDying(scene)) adoptRules(scene)
  yield* settle(scene, 'a changed sheet')
}

/** Drops what belonged to other rules, and places the creature under the present ones. */
export function adoptRules(scene: Scene): void {
  if (scene.dead) return
  const { status, timers, effects } = scene.body
  const kept = Object.entries(timers).filter(([name]) => name === NATURAL_TIMER || name === NONLETHAL_TIMER)
  // Effects that only the old rule set would end go with it.
  scene.body = {
    ...scene.body,
    timers: Object.fromEntries(kept),
    work: [],
    rule: {},
    effects: effects.filter(({ ruled }) => !ruled),
  }
  place(scene, status === 'stable' || status === 'disabled' ? status : undefined)
}
