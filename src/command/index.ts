import { LIMITS } from '../engine/limits'
import { Refusal, refuse } from '../engine/refusal'
import { folded, sameName } from '../engine/words'
import { DAMAGE_TYPES } from '../rules/common/defences'
import { readAnswer } from './answers'
import { isCondition } from './effects'
import { OPENERS, readBareDice, readInitiative } from './openers'
import { readPredicate } from './predicate'
import { idsOf, type Meaning, type NamedCommand, type Scope } from './scope'
import { readSpeech } from './speech'
import { describeCreatures, targetsOf } from './targets'
import { VERBS } from './verbs'
import { cutsOf, isInteger, isSigned, tidied, wordsOf } from './words'

/** One way to read a line. It gives nothing if the line is not of its kind. */
type Reader = (text: string, scope: Scope) => Meaning | undefined

const spellingsOf = ({ name, aliases = [] }: NamedCommand): string[] => [name, ...aliases]
const naming = ({ name, does }: NamedCommand): Meaning => ({ preview: does, intent: { kind: 'named', name } })

const isName = (typed: string, { creatures, aside }: Scope): boolean =>
  [...creatures, ...aside].some(({ profile }) => sameName(profile.name, typed))

/** In "goblin 9 -5" the number belongs to the name, whether or not there is such a goblin. */
const nameCuts = (text: string): [name: string, rest: string][] =>
  isSigned(text) ? [] : cutsOf(text).filter(([, rest]) => !/^\d+( (?!ap$)|[+-])/i.test(rest))

const owedAnswer: Reader = (text, scope) => {
  const answer = scope.owing[0] && readAnswer(text, scope.owing[0])
  const initiative = scope.unrolled.length > 0 && wordsOf(text).every((word) => /^\d+,?$/.test(word))
  if (!answer && !initiative && /^\d+$/.test(text))
    refuse(`No roll is owed. For damage, type a name and -${text}.`)
  if (!answer && !initiative && /^\d+(,? \d+)+$/.test(text))
    refuse(
      scope.owing[0]
        ? 'Give one number or, for several dice, a face for each.'
        : `No roll is owed. To change the players’ initiative, type init ${text}.`,
    )
  return answer ?? (initiative ? readInitiative(text, scope) : undefined)
}

const namedCommand: Reader = (text, { commands }) => {
  const command = commands.find((each) => spellingsOf(each).includes(folded(text)))
  return command && !OPENERS.some(({ name }) => name === folded(text)) ? naming(command) : undefined
}

/** "goblin 1-3 -5" is three goblins, and not two blows. */
const numberedRange: Reader = (text, scope) => {
  const [, kind, from, to, rest = ''] = /^(\D+)(\d{1,3})-(\d{1,3}) ([+-].*)$/.exec(text) ?? []
  const numbers = Array.from({ length: Number(to) - Number(from) + 1 }, (_, at) => Number(from) + at)
  const targets = kind && numbers.length > 1 && targetsOf(`${kind}${numbers.join(',')}`, scope)
  return targets ? readPredicate(rest, targets, scope) : undefined
}

const spoken: Reader = (text, scope) => {
  const named = nameCuts(text).some(([typed]) => isName(typed, scope))
  const opens = OPENERS.some(({ name }) => name === wordsOf(text.toLowerCase())[0])
  return isName(text, scope) || (opens && !named) ? undefined : readSpeech(text, scope, named)
}

/** "Mira 12 fire" is damage, though it has no minus. */
const unsignedDamage: Reader = (text, scope) => {
  const [, name = '', rest = '', word = ''] = /^(.+?) (\d\S* ([a-z]+)\D*)$/i.exec(text) ?? []
  const harms = ['damage', 'dmg', 'nonlethal', ...DAMAGE_TYPES].includes(word.toLowerCase())
  const targets = harms && !targetsOf(`${name} ${wordsOf(rest)[0] ?? ''}`, scope) && targetsOf(name, scope)
  return targets ? readPredicate(`-${rest}`, targets, scope) : undefined
}

/** A whole name comes before any other reading, whatever words it holds. */
const wholeName: Reader = (text, scope) => {
  const [name, rest = ''] = nameCuts(text).find(([typed]) => isName(typed, scope)) ?? []
  const targets = name && !isName(text, scope) && targetsOf(name, scope)
  return targets ? readPredicate(rest, targets, scope) : undefined
}

const opened: Reader = (text, scope) => {
  const [first = '', ...others] = wordsOf(text)
  return (
    OPENERS.find(({ name }) => name === first.toLowerCase())?.read(others.join(' '), scope) ??
    readBareDice(text)
  )
}

/** A line with no name is about the selection, or else whoever is acting. */
const aboutSubjects: Reader = (text, scope) => {
  if (scope.subjects.length === 0)
    return isSigned(text) ? refuse('Say who, such as Mira -12, or select someone first.') : undefined
  return readPredicate(
    text,
    scope.subjects.map((creature) => ({ creature, share: 'full' })),
    scope,
  )
}

/** "is stunned" is not about Isolde. */
const verbFirst: Reader = (text, scope) => {
  const [first = '', second = ''] = wordsOf(text.toLowerCase())
  const isVerb =
    first === 'is' || isCondition(first.replace(/,$/, '')) || VERBS.some(({ names }) => names.includes(first))
  return isSigned(text) || (isVerb && !isSigned(second) && !isName(text, scope))
    ? aboutSubjects(text, scope)
    : undefined
}

/** "remove goblin 2" is "goblin 2 remove". */
const verbThenName: Reader = (text, scope) => {
  const [first = '', ...others] = wordsOf(text)
  const verb = first.toLowerCase()
  const takesNothing = verb === 'kill' || VERBS.some(({ names, takes }) => !takes && names.includes(verb))
  const targets = takesNothing && targetsOf(others.join(' '), scope)
  return targets ? readPredicate(verb, targets, scope) : undefined
}

/** Names may hold anything, so each way of cutting the line in two is tried, the longest name first. */
const partOfName: Reader = (text, scope) => {
  let puzzle: Refusal | undefined
  for (const [name, rest] of [...(isName(text, scope) ? [] : nameCuts(text)), [text, '']] as const) {
    try {
      const targets = targetsOf(name, scope)
      if (!targets) continue
      const creatures = targets.map(({ creature }) => creature)
      if (!rest)
        return {
          preview: `Select ${describeCreatures(creatures)}`,
          intent: { kind: 'select', ids: idsOf(creatures) },
        }
      const meaning = readPredicate(rest, targets, scope)
      if (meaning) return meaning
      if (isInteger(rest))
        refuse(
          `${describeCreatures(creatures)}: no roll is owed. Type -${rest} for damage, or +${rest} for healing.`,
        )
      const misnamed = cutsOf(rest).some(([, after]) => isSigned(after))
      puzzle ??= misnamed
        ? unknownName(text)
        : new Refusal(`Brink does not know "${rest}". Try -7, +5, stunned 2r or init 17; ? lists more.`)
    } catch (error) {
      if (!(error instanceof Refusal) || error.code !== 'ambiguous') throw error
      puzzle ??= error
    }
  }
  if (puzzle) throw puzzle
  return undefined
}

const begunCommand: Reader = (text, { commands }) => {
  const [only, another] = commands.filter((each) =>
    spellingsOf(each).some((spelling) => spelling.startsWith(folded(text))),
  )
  return only && !another ? naming(only) : undefined
}

/** "Mirra blessed 2r" is a mistyped name, and not a new effect on the selection. */
const anythingElse: Reader = (text, scope) => {
  const meaning = aboutSubjects(text, scope)
  const { intent } = meaning ?? {}
  const effect =
    intent?.kind === 'call' && intent.method === 'effect.add' ? intent.input.effects[0] : undefined
  const invented =
    effect && /\p{L} \p{L}/u.test(effect.name) && !(effect.heals ?? effect.deals ?? isCondition(effect.name))
  return invented ? undefined : meaning
}

/** While a question waits, words that mean nothing else are its answer. A mistyped "Mirra -5" is not. */
const replyInWords: Reader = (text, { owing: [asked] }) =>
  asked?.view.owed?.request.kind === 'question' && !/\d/.test(text)
    ? readAnswer(`answer ${text}`, asked)
    : undefined

function unknownName(text: string): Refusal {
  const [name] = cutsOf(text).findLast(([, rest]) => isSigned(rest)) ?? []
  const [first = '', second] = wordsOf(text)
  const guess = isInteger(second) ? `${first} ${second ?? ''}` : first
  return new Refusal(
    name ? `Nobody here is called "${name}".` : `Nobody here is called "${guess}", and it is not a command.`,
  )
}

const READERS = [
  owedAnswer,
  namedCommand,
  numberedRange,
  spoken,
  wholeName,
  opened,
  verbFirst,
  verbThenName,
  unsignedDamage,
  partOfName,
  anythingElse,
  begunCommand,
  replyInWords,
]

/** What a line of the command bar means. One that means nothing is refused, with the likeliest reason. */
export function readLine(line: string, scope: Scope): Meaning {
  if (line.length > LIMITS.lineLength) refuse(`A line can have at most ${LIMITS.lineLength} characters.`)
  const text = tidied(line).trim()
  for (const reader of READERS) {
    const meaning = reader(text, scope)
    if (meaning) return meaning
  }
  throw unknownName(text)
}
