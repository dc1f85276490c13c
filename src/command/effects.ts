import type { Input } from '../contract'
import type { Stat } from '../engine/body'
import { isFormula } from '../engine/dice'
import { STAT_NAMES, describeEffect } from '../engine/effects'
import { refuse } from '../engine/refusal'
import { describeSpan } from '../engine/time'
import { capitalised, folded } from '../engine/words'
import { CONDITIONS } from '../rules/common/conditions'
import { checkedFormula } from './damage'
import { calling, idsOf, type Known, type Meaning, type Scope } from './scope'
import { creatureNamed, describeCreatures } from './targets'
import { ambiguous, cutAt, isInteger, spanOf, wordsOf } from './words'

type EffectInput = Input<'effect.add'>['effects'][number]
type Lasting = Pick<EffectInput, 'seconds' | 'times' | 'turn'> & { words: string }

const SPELLINGS: Record<string, string> = {
  paralyzed: 'paralysed',
  rage: 'raging',
  haste: 'hasted',
  sleep: 'asleep',
  sleeping: 'asleep',
  grappled: 'grappling',
  'flat footed': 'flat-footed',
  flatfooted: 'flat-footed',
}
const STATS: Record<string, Stat> = {
  ...Object.fromEntries(Object.keys(STAT_NAMES).map((stat) => [stat, stat as Stat])),
  init: 'initiative',
  attack: 'attacks',
  save: 'saves',
  skills: 'checks',
  fortitude: 'fort',
  reflex: 'ref',
}

export const isStat = (word: string): boolean => Object.hasOwn(STATS, word)

export const isCondition = (word: string): boolean =>
  CONDITIONS.some(({ name }) => folded(name) === folded(word))

const LEAST_ABBREVIATION = 3

/** Whether the longer word is the shorter with one more letter. */
const oneLetterApart = (a: string, b: string): boolean =>
  a.length > b.length
    ? oneLetterApart(b, a)
    : Array.from(b, (_, at) => b.slice(0, at) + b.slice(at + 1)).includes(a)

/** The name among these that the typed one is, or begins. */
function completed(typed: string, names: string[]): string | undefined {
  const text = Object.hasOwn(SPELLINGS, folded(typed)) ? (SPELLINGS[folded(typed)] ?? '') : folded(typed)
  const whole = names.find((name) => folded(name) === text)
  const begun =
    whole || text.length < LEAST_ABBREVIATION ? [] : names.filter((name) => folded(name).startsWith(text))
  if (begun.length > 1) ambiguous(typed, begun)
  return whole ?? begun[0]
}

const conditionNamed = (typed: string): string | undefined =>
  completed(
    typed,
    CONDITIONS.map(({ name }) => name),
  )

/** Takes the length from among the words: "2r", "1d4 rounds", "for 10 minutes", or "until end of Tam". */
function takeLength(words: string[], scope: Scope): [Lasting, string[]] {
  const [before, until] = cutAt(words, 'until', 'till')
  if (until) {
    const [, edge = 'start', name = ''] =
      /^(?:the )?(?:(start|end) ?(?:of )?)?(.*?)(?:['’]s)?(?: ?(?:next )?turn)?$/i.exec(until.join(' ')) ?? []
    const { id, profile } = name
      ? creatureNamed(name, scope.creatures)
      : (scope.acting ?? refuse('Say whose turn, such as until end of Tam.'))
    const turn = { of: id, edge: edge.toLowerCase() === 'end' ? 'end' : 'start' } as const
    return [{ turn, words: ` until the ${turn.edge} of ${profile.name}'s next turn` }, before]
  }
  const [first = '', count = '', more] = words
  if (isCondition(first) && /^\d+$/.test(count) && !more) return takeLength([first, `${count}r`], scope)
  for (let from = 1; from < words.length; from++)
    for (let to = Math.min(words.length, from + 4); to > from; to--) {
      const span = words.slice(from, to).join(' ')
      const [, times, unit = ''] = /^(\d*d\d+(?:[+-]\d+)?) ?([a-z]+)$/i.exec(span) ?? []
      const seconds = spanOf(times ? `1${unit}` : span, scope.rules.round)
      if (seconds === undefined) continue
      if (seconds === 0) refuse('An effect lasts at least a round.')
      const rest = [
        ...words.slice(0, words[from - 1]?.toLowerCase() === 'for' ? from - 1 : from),
        ...words.slice(to),
      ]
      const length = describeSpan(seconds, scope.rules.round)
      const rolled =
        times && `${checkedFormula(times)} ${length.startsWith('1 ') ? `${length.slice(2)}s` : `× ${length}`}`
      return [{ seconds, times, words: ` for ${rolled ?? length}` }, rest]
    }
  return [{ words: '' }, words]
}

/** Takes "fort +2" and "+2 fort" from among the words. */
function takeModifiers(words: string[]): [Partial<Record<Stat, number>> | undefined, string[]] {
  const modifiers: Partial<Record<Stat, number>> = {}
  const left: string[] = []
  for (let at = 0; at < words.length; at++) {
    const pair = [words[at] ?? '', words[at + 1] ?? ''].map((word) => word.toLowerCase().replace(/,$/, ''))
    const stat = pair.find(isStat)
    const value = pair.find((word) => /^[+-]\d+$/.test(word))
    const key = stat && STATS[stat]
    if (key && value) modifiers[key] = Number(value)
    else left.push(words[at] ?? '')
    at += Number(Boolean(key && value))
  }
  return [left.length < words.length ? modifiers : undefined, left]
}

/** Fast healing, regeneration and ongoing damage. */
function eachRound(text: string): EffectInput | undefined {
  const [, kind, amount = '', type] =
    /^(fast healing|regeneration|regen|ongoing) -?(\S+)(?: (.+))?$/i.exec(text) ?? []
  if (!kind || !isFormula(amount)) return undefined
  checkedFormula(amount)
  if (kind.toLowerCase() === 'ongoing')
    return { name: `Ongoing ${type ?? 'damage'}`, deals: amount, damageType: type }
  return { name: kind.toLowerCase() === 'fast healing' ? 'Fast healing' : 'Regeneration', heals: amount }
}

interface Read {
  effect: EffectInput
  words: string
}

/** Reads "stunned 2r", "bless 5m saves +1" or "is marked". Gives nothing for words that may be a mistake. */
function readOne(typed: string[], scope: Scope, shared?: Lasting): Read | undefined {
  const declared = /^(is|has|effect)$/i.test(typed[0] ?? '')
  const spoken = typed.slice(Number(declared)).filter((word) => word.toLowerCase() !== 'secret')
  const [own, unlasting] = takeLength(spoken, scope)
  const { words: lasts, ...length } = own.words ? own : (shared ?? own)
  const [modifiers, nameWords] = takeModifiers(unlasting)
  const text = nameWords.join(' ')
  const recurring = eachRound(text)
  if (!recurring && /^(fast healing|regeneration|ongoing)\b/i.test(text))
    refuse('Give the amount for each round, such as fast healing 2 or ongoing 1d6 acid.')
  const known = text && !recurring ? conditionNamed(text) : undefined
  if (!recurring && !known && !declared && !lasts && !modifiers) return undefined
  // In "Mira Jones stunned 2r" the name is wrong; "Jones stunned" is no new effect.
  if (
    !recurring &&
    !declared &&
    nameWords.some((word, at) => isInteger(word) || (at > 0 && isCondition(word)))
  )
    return undefined
  const near =
    !known && !declared && CONDITIONS.find(({ name }) => oneLetterApart(folded(name), folded(text)))
  if (near) refuse(`Do you mean ${near.name.toLowerCase()}? For an effect of your own, say "is ${text}".`)
  const name = known ?? (capitalised(text) || describeEffect({ name: '', modifiers }))
  if (!name) refuse('Name the effect.')
  const effect = {
    name,
    modifiers,
    ...recurring,
    secret: spoken.length + Number(declared) < typed.length || undefined,
  }
  const numbers =
    text &&
    describeEffect({
      ...effect,
      modifiers: modifiers ?? CONDITIONS.find((condition) => condition.name === known)?.modifiers,
    })
  const words = `${effect.name}${lasts}${numbers && ` (${numbers})`}${effect.secret ? ', kept from the players' : ''}`
  return { effect: { ...effect, ...length }, words }
}

/** Reads "shaken and sickened 2r", where the two share the length, or "prone, stunned 1r", where they do not. */
function readSeveral(typed: string[], scope: Scope): Read[] | undefined {
  const groups = typed
    .join(' ')
    .replace(/^is /i, '')
    .split(/,(?: and )?/i)
    .map((group) => group.split(/ and /i).map(wordsOf))
  const parts = groups.flat()
  if (parts.length < 2 || !parts.every(([first = '']) => conditionNamed(first))) return undefined
  const read = groups.flatMap((group) => {
    const [shared] = takeLength(group.at(-1) ?? [], scope)
    // Dice are rolled once for each effect, so they could not give two of them one length.
    if (shared.times && group.slice(0, -1).some((part) => !takeLength(part, scope)[0].words))
      refuse('Give each condition its own dice, such as shaken 1d4r, sickened 1d4r.')
    return group.map((part) => readOne(part, scope, shared))
  })
  return read.every((each) => each !== undefined) ? read : undefined
}

export function readEffect(typed: string[], creatures: Known[], scope: Scope): Meaning | undefined {
  const read = readSeveral(typed, scope) ?? [readOne(typed, scope)]
  if (!read.every((each) => each !== undefined)) return undefined
  return calling(
    'effect.add',
    { ids: idsOf(creatures), effects: read.map(({ effect }) => effect) },
    `${describeCreatures(creatures)}: ${read.map(({ words }) => words).join('; ')}`,
  )
}

export function readEffectEnd(typed: string, creatures: Known[]): Meaning {
  const names = [...new Set(creatures.flatMap(({ view }) => view.effects.map(({ name }) => name)))]
  const who = describeCreatures(creatures)
  const name =
    (typed ? completed(typed, names) : names.length === 1 ? names[0] : undefined) ??
    refuse(typed ? `${who}: there is no effect called "${typed}".` : 'Name the effect that ends.')
  return calling('effect.end', { ids: idsOf(creatures), name }, `${who}: ${name} ends`)
}
