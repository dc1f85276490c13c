import type { Risk } from '../contract/odds'
import { CURVE_ROUNDS } from './terms'

/** The first round in which the risk is serious, or the curve's last. */
const deadlineOf = ({ grace }: Risk): number => (grace === null ? CURVE_ROUNDS : grace + 1)

/** Sorts first whoever's risk is serious soonest; then by how great it is at that round, and in the end. */
export const byUrgency = (a: Risk, b: Risk): number =>
  deadlineOf(a) - deadlineOf(b) ||
  (b.curve[deadlineOf(b)] ?? 0) - (a.curve[deadlineOf(a)] ?? 0) ||
  b.death.least - a.death.least
