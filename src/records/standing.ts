import type { Creature } from '../engine/campaign'
import type { FactExtras } from '../engine/facts'
import { recruitOf } from '../engine/roster'
import type { Patient } from '../engine/rule-set'
import { ABILITIES, ABILITY_NAMES } from '../engine/sheet'
import { maxHpOf } from '../engine/stats'
import type { Reading } from '../engine/table'
import { plural } from '../engine/words'
import { stateOf } from '../views/creature'
import type { Entry } from './entry'

/** What a paper sheet needs to say about a character at one moment. */
export interface Standing {
  id: number
  name: string
  hp: number
  maxHp: number
  dead: boolean
  /** Their status, and anything else that has yet to pass. */
  condition: string
  xp: number
  san: number
  /** Seconds of rest that the rules still demand. */
  rest: number
}

/** Every sheet has SAN, but a table that never moves it does not want it printed. */
export const tracksSanity = (san: number | null): boolean => san !== recruitOf({}).sheet.san

export const restOwed = ({ rules, body, now }: Patient): number =>
  Math.max(
    0,
    ...rules.set.timers.map(({ name, convalescence }) =>
      convalescence ? (body.timers[name] ?? now) - now : 0,
    ),
  )

function conditionOf(patient: Patient): string {
  const { temp, nonlethal, negativeLevels, abilityDamage, abilityDrain, effects } = patient.body
  const harms = ABILITIES.flatMap((ability) => [
    abilityDamage[ability] && `${abilityDamage[ability]} ${ABILITY_NAMES[ability]} damage`,
    abilityDrain[ability] && `${abilityDrain[ability]} ${ABILITY_NAMES[ability]} drain`,
  ])
  return [
    stateOf(patient),
    temp && `${temp} temporary hp`,
    nonlethal && `${nonlethal} nonlethal damage`,
    negativeLevels && plural(negativeLevels, 'negative level'),
    ...harms,
    ...effects.map(({ name, secret }) => !secret && name),
  ]
    .filter(Boolean)
    .join('; ')
}

export function standingNow(campaign: Reading, creature: Creature): Standing {
  const patient = campaign.patient(creature)
  const { name, body, sheet } = patient
  return {
    id: creature.id,
    name,
    hp: body.hp,
    maxHp: maxHpOf(patient),
    dead: body.status === 'dead',
    condition: conditionOf(patient),
    xp: sheet.xp,
    san: sheet.san,
    rest: restOwed(patient),
  }
}

/** Those whose players keep a sheet. */
export const sheetKeepers = (campaign: Reading): Creature[] =>
  campaign.present.filter(({ profile, sheet }) => profile.side === 'party' && sheet.role !== 'extra')

/** A standing as a fact keeps it, and the way back. */
export const standingExtras = ({ condition, dead, xp, san, rest }: Standing): FactExtras => ({
  detail: condition || undefined,
  data: { xp, san, seconds: rest, status: dead ? 'dead' : undefined },
})

export function standingThen({
  creature = 0,
  name = '',
  hp = 0,
  maxHp = 0,
  detail = '',
  data = {},
}: Entry): Standing {
  const { xp = 0, san = 0, seconds: rest = 0, status } = data
  return { id: creature, name, hp, maxHp, dead: status === 'dead', condition: detail, xp, san, rest }
}
