import { withKey } from './body'
import { NATURAL_TIMER, NONLETHAL_TIMER, easeNonlethal, gainHp } from './hit-points'
import { describeSum, type Rule } from './requests'
import type { Patient, Timer } from './rule-set'
import type { Scene } from './scene'
import { awaitNaturalHealing, settle } from './settle'
import { ABILITIES, ABILITY_NAMES } from './sheet'
import { hasAbilityDamage, maxHpOf } from './stats'
import { NONLETHAL, REST } from './table-settings'

function* mendAbilities(scene: Scene): Rule {
  const { rules } = scene
  const points = rules.get(REST.abilityPoints) * (scene.body.bedRest ? rules.get(REST.bedRestFactor) : 1)
  for (const ability of ABILITIES) {
    const damage = scene.body.abilityDamage[ability] ?? 0
    const mended = Math.min(damage, points)
    if (mended === 0) continue
    scene.body.abilityDamage = withKey(scene.body.abilityDamage, ability, damage - mended || undefined)
    scene.record('effect', `${scene.name} heals ${mended} ${ABILITY_NAMES[ability]} damage.`, {
      topic: 'drain',
    })
  }
  yield* settle(scene, 'mended Constitution')
}

/** A creature with neither Con nor a mind never heals by itself. */
const needsNoHealing = (patient: Patient): boolean =>
  (patient.sheet.con === null && patient.sheet.int === null) ||
  (patient.body.hp >= maxHpOf(patient) && !hasAbilityDamage(patient))

/** A day's healing, if the patient can heal naturally. The next comes a whole interval later. */
export function* healNaturally(scene: Scene): Rule {
  scene.cancelTimers(NATURAL_TIMER)
  if (needsNoHealing(scene)) return
  const { set } = scene.rules
  const alone = set.naturalHealing(scene)
  const day = alone && set.nurse ? yield* set.nurse(scene, alone) : alone
  if (day && day.value > 0 && scene.body.hp < maxHpOf(scene)) {
    const healing = {
      amount: day.value,
      cause: 'natural healing',
      working: describeSum(day.parts),
      topic: 'rest',
    }
    yield* gainHp(scene, healing, 'natural')
  }
  if (day && !scene.dead && hasAbilityDamage(scene)) yield* mendAbilities(scene)
  awaitNaturalHealing(scene)
}

/** Holds back healing that would fall due in the night, so that the night does not give it twice. */
export function bedDown(scene: Scene, seconds: number, day: number): void {
  const due = scene.body.timers[NATURAL_TIMER] ?? Infinity
  if (scene.body.restedOn !== day && due <= scene.now + seconds)
    scene.startTimer(NATURAL_TIMER, seconds + scene.rules.round)
}

export function* wakeRested(scene: Scene, day: number): Rule {
  if (scene.body.restedOn === day) {
    if (!needsNoHealing(scene))
      scene.record('note', `${scene.name} has already had a night's healing today.`, { topic: 'rest' })
    return
  }
  scene.body.restedOn = day
  yield* healNaturally(scene)
}

/** These run after the rule set's own timers. */
export const REST_TIMERS: Timer[] = [
  {
    name: NONLETHAL_TIMER,
    label: 'Nonlethal damage heals',
    topic: 'nonlethal',
    run(scene) {
      scene.startTimer(NONLETHAL_TIMER, scene.rules.get(NONLETHAL.interval))
      easeNonlethal(scene, scene.sheet.level * scene.rules.get(NONLETHAL.perLevel))
    },
  },
  {
    name: NATURAL_TIMER,
    label: 'Natural healing',
    topic: 'rest',
    idle: (patient) =>
      needsNoHealing(patient) ||
      !patient.rules.set.naturalHealing({
        ...patient,
        now: patient.body.timers[NATURAL_TIMER] ?? patient.now,
      }),
    run: healNaturally,
  },
]
