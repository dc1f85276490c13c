import { slot } from '../../engine/body'
import { bleed } from '../../engine/hit-points'
import type { Rule } from '../../engine/requests'
import type { Patient } from '../../engine/rule-set'
import type { Scene } from '../../engine/scene'
import { findWork } from '../../engine/work'
import { walkDown } from './fall'

export const [TREAT, REGENERATE, DEATHS_DOOR, COMA] = ['treat', 'regenerate', 'deaths-door', 'coma']

/** The GM has ruled the patient stable or disabled; damage ends it. */
export const RULED = slot<'stable' | 'disabled'>('ruled')

export const spellHolds = ({ body }: Patient): boolean =>
  REGENERATE in body.timers || DEATHS_DOOR in body.timers

/** Status follows from hit points and from what holds the patient. */
export function updateStatus(scene: Scene): void {
  if (scene.dead) return
  const ruled = RULED.get(scene)
  if (scene.body.hp >= 1) {
    const coma = scene.hasTimer(COMA)
    const words = coma ? 'is out of danger, but in a coma' : scene.body.status === 'up' ? 'wakes' : 'is up'
    scene.become('up', !coma, words, 'convalescence')
  } else if (ruled === 'disabled' || (scene.sheet.feats.includes('diehard') && !scene.hasTimer(COMA)))
    scene.become('disabled', true, 'stays awake, disabled', 'diehard')
  else if (ruled ?? (spellHolds(scene) || findWork(scene, TREAT)))
    scene.become('stable', false, 'is held stable', 'dying')
  else scene.become('dying', false, 'is unconscious and bleeding', 'dying')
}

export function* lose(scene: Scene, points: number, cause: string, topic: string): Rule {
  const from = scene.body.hp
  if (points === 0) return
  bleed(scene, points, cause, topic)
  yield* walkDown(scene, from)
}
