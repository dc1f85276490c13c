import { fated, runStep } from './drivers'
import type { Patient } from './rule-set'
import { isConscious, isFit } from './stats'
import { isAtRest, nextDue } from './tick'

export interface Forecast {
  /** Seconds until each, or null if rest alone never brings it. */
  awake: number | null
  standing: number | null
  fit: number | null
  /** It took dice, all of which were assumed to go well. */
  needsLuck: boolean
}

const MOST_TICKS = 3000

/** Runs the rules forward for a patient who is left as they are, with every roll going well. `watch` sees each stage. */
export function forecast(start: Patient, watch?: (patient: Patient) => void): Forecast {
  const result: Forecast = { awake: null, standing: null, fit: null, needsLuck: false }
  const lucky = fated('pass')
  let patient = start
  for (let ticks = 0; ticks < MOST_TICKS; ticks++) {
    const elapsed = patient.now - start.now
    if (isConscious(patient)) result.awake ??= elapsed
    if (patient.body.status === 'up') result.standing ??= elapsed
    if (isFit(patient)) return { ...result, fit: elapsed }
    if (isAtRest(patient)) break
    const now = nextDue(patient)
    const { scene } = runStep(
      { ...start, sheet: patient.sheet, body: patient.body, now },
      { name: 'tick', args: { fighting: false } },
      lucky,
    )
    result.needsLuck ||= scene.answered > 0
    patient = scene
    watch?.(patient)
  }
  return result
}
