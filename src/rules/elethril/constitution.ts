/** AD&D 2nd edition's figures, for Constitution 1 to 25. */
const ADJUSTMENT = [-3, -2, -2, -1, -1, -1, 0, 0, 0, 0, 0, 0, 0, 0, 1, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2]
const WARRIOR_ADJUSTMENT = [...ADJUSTMENT.slice(0, 16), 3, 4, 5, 5, 6, 6, 6, 7, 7]
const SYSTEM_SHOCK = [
  25, 30, 35, 40, 45, 50, 55, 60, 65, 70, 75, 80, 85, 88, 90, 95, 97, 99, 99, 99, 99, 99, 99, 99, 100,
]

const lookUp = (figures: number[], con: number | null): number =>
  figures[Math.min(Math.max(con ?? 10, 1), figures.length) - 1] ?? 0

export const hpAdjustment = (con: number | null, warrior: boolean): number =>
  lookUp(warrior ? WARRIOR_ADJUSTMENT : ADJUSTMENT, con)

export const systemShock = (con: number | null): number => lookUp(SYSTEM_SHOCK, con)
