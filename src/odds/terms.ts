/** The measures that the screens and the sums share. */

/** How far a curve runs. */
export const CURVE_ROUNDS = 60

/** Friends have time to act until the risk of death reaches this. */
export const GRACE_RISK = 0.05

export const LAB_LIMITS = { deepest: 100, versions: 6, delay: 100 } as const
