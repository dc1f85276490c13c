import type { Chance, Harm } from '../contract/odds'

/** A chance as a percentage, which is 0% or 100% only if it is exactly so. */
export function percent(p: number): string {
  if (p === 0 || p === 1) return `${100 * p}%`
  if (p < 0.001) return '<0.1%'
  if (p > 0.999) return '>99.9%'
  return `${Number((100 * p).toFixed(p < 0.1 || p > 0.9 ? 1 : 0))}%`
}

/** One figure where the bounds agree as far as is shown, and otherwise both, rounded outwards. */
export function describeChance({ least, most }: Chance): string {
  if (least === most) return percent(least)
  if (most - least < 0.0005) return percent(Math.min(1 - Number.EPSILON, (least + most) / 2))
  return `${Math.floor(1000 * least) / 10}–${Math.ceil(1000 * most) / 10}%`
}

/** An expected amount, which is 0 only if it is exactly so. */
export function describeMean(value: number): string {
  if (value > 0 && value < 0.01) return '<0.01'
  return `${Number(value.toFixed(value < 1 ? 2 : value < 100 ? 1 : 0))}`
}

const HARM_NAMES: Record<keyof Harm, string> = {
  maxHp: 'max hp',
  con: 'Con',
  scores: 'other abilities',
  san: 'SAN',
}

/** Such as "1.2 max hp, 0.4 Con", or nothing where there is none. */
export const describeHarm = (harm: Harm): string =>
  (Object.keys(HARM_NAMES) as (keyof Harm)[])
    .filter((kind) => harm[kind] > 0)
    .map((kind) => `${describeMean(harm[kind])} ${HARM_NAMES[kind]}`)
    .join(', ')
