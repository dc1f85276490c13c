import { LIMITS } from '../engine/limits'
import { Refusal, refuse } from '../engine/refusal'
import { folded, sameName } from '../engine/words'
import { readAnswer } from './answers'
import { OPENERS, readBareDice, readInitiative } from './openers'
import { idsOf, type Meaning, type NamedCommand, type Scope } from './scope'
import { describeCreatures, targetsOf, type Target } from './targets'
import { VERBS, readVerb } from './verbs'
import { isInteger, wordsOf } from './words'

/** Reads the command bar's lines. Names may hold anything, so each way of cutting a line in two is tried. */

export const tidied = (line: string): string =>
  line
    .replace(/[−–—]/g, '-')
    .replace(/\s+/g, ' ')
    .replace(/^[ /]+/, '')

/** Each place where a name could end, the latest first: at a space, or before a signed amount. */
export function cutsOf(text: string): [name: string, rest: string][] {
  const places = [...text.matchAll(/ |(?<=\S)(?=[+-](?:\d|d[\d%]|$))/gi)].map(({ index }) => index)
  return places.reverse().map((at) => [text.slice(0, at), text.slice(at).trimStart()])
}

const spellingsOf = ({ name, aliases = [] }: NamedCommand): string[] => [name, ...aliases]
const naming = ({ name, does }: NamedCommand): Meaning => ({ preview: does, intent: { kind: 'named', name } })

function selecting(targets: Target[]): Meaning {
  const creatures = targets.map(({ creature }) => creature)
  return {
    preview: `Select ${describeCreatures(creatures)}`,
    intent: { kind: 'select', ids: idsOf(creatures) },
  }
}

type Attempt = () => Meaning | undefined

function aboutCreatures(name: string, rest: string, scope: Scope): Meaning | undefined {
  const targets = targetsOf(name, scope)
  return targets && readVerb(rest, targets, scope)
}

function* attemptsAt(text: string, scope: Scope): Generator<Attempt | 'stop if refused'> {
  const [first = '', ...others] = wordsOf(text)
  const cuts = cutsOf(text)
  const everyone = [...scope.creatures, ...scope.aside]
  const isName = (typed: string): boolean => everyone.some(({ profile }) => sameName(profile.name, typed))
  const command = scope.commands.find((each) => spellingsOf(each).includes(folded(text)))
  const opener = OPENERS.find(({ name }) => name === first.toLowerCase())

  yield () => scope.owing[0] && readAnswer(text, scope.owing[0])
  yield () =>
    scope.unrolled.length > 0 && wordsOf(text).every((word) => /^\d+,?$/.test(word))
      ? readInitiative(text, scope)
      : undefined
  yield 'stop if refused'
  yield () => (command && !(opener && others.length === 0) ? naming(command) : undefined)
  // A whole name comes first, whatever words it holds.
  const whole = isName(text) ? undefined : cuts.find(([name]) => isName(name))
  if (whole && !whole[1].match(/^\d+ \S/)) yield () => aboutCreatures(...whole, scope)
  yield () => opener?.read(others.join(' '), scope) ?? readBareDice(text)
  yield 'stop if refused'
  if (!/^[+-]/.test(text) && !isName(text)) for (const cut of cuts) yield () => aboutCreatures(...cut, scope)
  yield () => {
    if (isInteger(text) && !/^[+-]/.test(text))
      refuse(`No roll is owed. For damage, type a name and -${text}.`)
    const targets = /^[+-]/.test(text) ? undefined : targetsOf(text, scope)
    return targets && selecting(targets)
  }
  // The verb may come first, as in "remove goblin 2".
  if (
    others.length > 0 &&
    (first.toLowerCase() === 'kill' ||
      VERBS.some(({ names, takes }) => !takes && names.includes(first.toLowerCase())))
  )
    yield () => aboutCreatures(others.join(' '), first, scope)
  yield 'stop if refused'
  yield () => aboutSubjects(text, scope)
  yield () => {
    const begun = scope.commands.filter((each) =>
      spellingsOf(each).some((spelling) => spelling.startsWith(folded(text))),
    )
    return begun[0] && begun.length === 1 ? naming(begun[0]) : undefined
  }
}

/** A line with no name is about the selection, or else whoever is acting. */
function aboutSubjects(text: string, scope: Scope): Meaning | undefined {
  const signed = /^[+-]/.test(text)
  if (scope.subjects.length === 0)
    return signed ? refuse('Say who, such as Mira -12, or select someone first.') : undefined
  const meaning = readVerb(
    text,
    scope.subjects.map((creature) => ({ creature, share: 'full' })),
    scope,
  )
  const { intent } = meaning ?? {}
  // "Mirra stunned 2r" is a mistyped name, and not a new effect on the selection.
  const invented =
    intent?.kind === 'call' &&
    intent.method === 'effect.add' &&
    intent.input.effect.name.includes(' ') &&
    !signed
  return invented && !/^(is|has|effect|fast|ongoing|blown|knocked|caltrop|spike) /i.test(text)
    ? undefined
    : meaning
}

function puzzled(text: string, scope: Scope): never {
  const cuts = cutsOf(text)
  const known = cuts.find(([name]) => targetsOf(name, scope))
  const [name = text] = cuts.findLast(([, rest]) => /^[+-]/.test(rest)) ?? []
  if (known && known[0].length >= (name === text ? 0 : name.length))
    refuse(`Brink does not know "${known[1]}". Try -7, +5, stunned 2r or init 17; Tab lists more.`)
  if (known && !/^\d/.test(known[1])) refuse(`Brink does not know "${known[1]}".`)
  refuse(
    name === text
      ? `Nobody here is called "${wordsOf(text)[0] ?? ''}", and it is not a command.`
      : `Nobody here is called "${name}".`,
  )
}

/** What a line means. One that means nothing is refused, with the likeliest reason. */
export function readLine(line: string, scope: Scope): Meaning {
  if (line.length > LIMITS.lineLength) refuse(`A line can have at most ${LIMITS.lineLength} characters.`)
  const text = tidied(line).trim()
  let refusal: Refusal | undefined
  for (const attempt of attemptsAt(text, scope)) {
    if (attempt === 'stop if refused') {
      if (refusal) break
      continue
    }
    try {
      const meaning = attempt()
      if (meaning) return meaning
    } catch (error) {
      if (!(error instanceof Refusal)) throw error
      // A shorter cut must not rescue a line that a longer name could not read.
      if (error.code !== 'ambiguous') throw error
      refusal ??= error
    }
  }
  if (refusal) throw refusal
  return puzzled(text, scope)
}
