import { slot } from '../../engine/body'
import { bleed } from '../../engine/hit-points'
import { kill } from '../../engine/incident'
import type { Patient } from '../../engine/rule-set'
import type { Scene } from '../../engine/scene'
import { plural } from '../../engine/words'
import { ARREST } from './settings'

interface Arrest {
  rounds: number
  /** Rounds bought by the compressions under way. */
  extra: number
  failedSaves: number
  /** A shock has been tried since the last upkeep. */
  shocked: boolean
}

const NEW_ARREST: Arrest = { rounds: 0, extra: 0, failedSaves: 0, shocked: false }
const STATE = slot<Arrest>('arrest')

export const inArrest = ({ body }: Patient): boolean => body.status === 'arrest'

export const arrestOf = (patient: Patient): Arrest => STATE.get(patient) ?? NEW_ARREST

export function changeArrest(scene: Scene, changes: Partial<Arrest> | undefined): void {
  STATE.set(scene, changes && { ...arrestOf(scene), ...changes })
}

export function roundsLeft(patient: Patient): number {
  const { rounds, extra } = arrestOf(patient)
  return patient.rules.get(ARREST.rounds) + extra - rounds
}

export function beginArrest(scene: Scene): void {
  changeArrest(scene, NEW_ARREST)
  scene.become(
    'arrest',
    false,
    `is in arrest: Code Blue, ${plural(roundsLeft(scene), 'round')} to live`,
    'arrest',
  )
}

export function dieIfOutOfTime(scene: Scene): void {
  if (roundsLeft(scene) <= 0) kill(scene, 'the heart was not restarted in time', 'arrest')
}

export function arrestUpkeep(scene: Scene): void {
  changeArrest(scene, { rounds: arrestOf(scene).rounds + 1, shocked: false })
  bleed(scene, scene.rules.get(ARREST.loss), 'in arrest', 'arrest')
  dieIfOutOfTime(scene)
}
