import type { CreatureInput } from '../contract/creature'
import { averageOf, isFormula } from '../engine/dice'
import { ABILITIES, KIT_NAMES, KITS, SAVES } from '../engine/sheet'
import { isInteger } from './words'

type Changes = Partial<CreatureInput>

const NUMBERS: Record<string, keyof Changes> = {
  ...Object.fromEntries([...ABILITIES, ...SAVES].map((key) => [key, key])),
  fortitude: 'fort',
  reflex: 'ref',
  level: 'level',
  lvl: 'level',
  hd: 'level',
  max: 'maxHp',
  init: 'initiative',
  ac: 'ac',
  san: 'san',
  xp: 'xp',
  heal: 'heal',
  ranks: 'healRanks',
  treat: 'treatInjury',
  ap: 'actionPoints',
}

const FLAGS: Record<string, Changes> = {
  pc: { role: 'pc', side: 'party' },
  player: { role: 'pc', side: 'party' },
  npc: { role: 'npc' },
  extra: { role: 'extra' },
  ally: { side: 'party' },
  foe: { side: 'foe' },
  hidden: { hidden: true },
  warrior: { warrior: true },
  undead: { con: null },
  construct: { con: null, int: null },
  armoured: { armour: 'worn' },
  armored: { armour: 'worn' },
  plate: { armour: 'plate' },
  unarmoured: { armour: 'none' },
  diehard: { feats: ['diehard'] },
  surgeon: { feats: ['surgery'] },
  kit: { kits: ['healers'] },
  medkit: { kits: ['medical'] },
  ...Object.fromEntries(
    KITS.filter((kit) => kit !== 'healers').map((kit): [string, Changes] => [kit, { kits: [kit] }]),
  ),
}

export const isKey = (word: string): boolean =>
  ['hp', 'cr', 'as', 'dr', 'feature'].includes(word) || Object.hasOwn(NUMBERS, word)
export const isFlag = (word: string): boolean => Object.hasOwn(FLAGS, word)

function valued(key: string, value: string | undefined): Changes | undefined {
  if (value === undefined) return undefined
  if (key === 'cr') return /^\d+([./]\d+)?$/.test(value) ? { cr: value } : undefined
  if (key === 'dr') return /^\d+\/.+$/.test(value) ? { defences: `DR ${value}` } : undefined
  if (key === 'feature')
    return /^-?\d+(\/\d+)?$/.test(value)
      ? { features: [isInteger(value) ? Number(value) : value] }
      : undefined
  if (key === 'hp') {
    const [, now, most] = /^(-?\d+)\/(\d+)$/.exec(value) ?? []
    if (most) return { hp: Number(now), maxHp: Number(most) }
    if (!isFormula(value)) return undefined
    return /d/i.test(value)
      ? { hitDice: value, maxHp: Math.max(1, averageOf(value)) }
      : { maxHp: averageOf(value) }
  }
  const field = Object.hasOwn(NUMBERS, key) ? NUMBERS[key] : undefined
  if (field && ABILITIES.some((ability) => ability === field) && /^(none|-+)$/i.test(value))
    return { [field]: null }
  return field && isInteger(value) ? { [field]: Number(value) } : undefined
}

/** Reads "hp 40 fort 6 pc kit as Shape". Gives the word that it cannot read, if there is one. */
export function particularsOf(words: string[]): Changes | string {
  let changes: Changes = {}
  for (let at = 0; at < words.length; at++) {
    const key = (words[at] ?? '').toLowerCase().replace(/,$/, '')
    if (key === 'as' && at + 1 < words.length) return { ...changes, alias: words.slice(at + 1).join(' ') }
    const read = isFlag(key) ? FLAGS[key] : valued(key, words[++at]?.replace(/,$/, ''))
    if (!read) return key
    const lists = (['kits', 'feats', 'features'] as const).filter((list) => read[list])
    changes = {
      ...changes,
      ...read,
      ...Object.fromEntries(lists.map((list) => [list, [...(changes[list] ?? []), ...(read[list] ?? [])]])),
    }
  }
  return changes
}

const LABELS: Partial<Record<keyof Changes, string>> = {
  maxHp: 'maximum hp',
  hitDice: 'hit dice',
  initiative: 'initiative modifier',
  heal: 'Heal',
  healRanks: 'ranks in Heal',
  treatInjury: 'Treat Injury',
  actionPoints: 'action points',
  alias: 'shown as',
  ac: 'AC',
  cr: 'CR',
  defences: '',
}

const ROLE_NAMES = { pc: 'player character', npc: 'non-player character', extra: 'extra' }

export function describeParticulars({ role, kits = [], feats = [], ...changes }: Changes): string {
  const told = Object.entries(changes).filter(([key]) => key !== 'side' || role !== 'pc')
  const parts = told.map(([key, value]) =>
    value === true
      ? key
      : `${LABELS[key as keyof Changes] ?? key} ${value === null ? 'none' : String(value)}`.trim(),
  )
  return [...(role ? [ROLE_NAMES[role]] : []), ...parts, ...kits.map((kit) => KIT_NAMES[kit]), ...feats].join(
    ', ',
  )
}
