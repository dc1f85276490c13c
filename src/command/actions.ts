import type { ActionSummary } from '../contract/views'
import type { Value } from '../engine/body'
import { refuse } from '../engine/refusal'
import { folded } from '../engine/words'
import { calling, idsOf, type Known, type Meaning, type Scope } from './scope'
import { creatureNamed, describeCreatures } from './targets'
import { cutAt, isInteger } from './words'

const FIRST_AID = ['first aid', 'aid', 'stabilise', 'stabilize', 'bandage', 'bind wounds']

/** Other words for actions, by id. A rule set that lacks the action simply never matches. */
const ALIASES: Record<string, string[]> = {
  'first-aid': FIRST_AID,
  treat: FIRST_AID,
  tend: FIRST_AID,
  exert: ['strenuous'],
  compressions: ['cpr', 'chest compressions'],
  defibrillate: ['shock', 'defib'],
  'remove-armour': ['remove armor'],
  'long-term-care': ['care'],
  'restore-ability': ['restore'],
  'coup-de-grace': ['coup'],
  'negative-levels': ['negative level'],
}

const plain = (text: string): string => folded(text).replace(/'/g, '').replace(/-/g, ' ')

const spellingsOf = ({ id, name }: ActionSummary): string[] => [name, id, ...(ALIASES[id] ?? [])].map(plain)

/** The action that the first words name in full or, if `loosely`, only begin; and the words after them. */
function findAction(
  words: string[],
  actions: ActionSummary[],
  loosely: boolean,
): [ActionSummary, string[]] | undefined {
  for (let length = Math.min(words.length, 5); length > 0; length--) {
    const text = plain(words.slice(0, length).join(' '))
    const fits = actions.filter((action) =>
      spellingsOf(action).some((spelling) =>
        loosely ? text.length > 2 && spelling.startsWith(text) : spelling === text,
      ),
    )
    if (fits[0] && fits.length === 1) return [fits[0], words.slice(length)]
  }
  return undefined
}

/** The action that these words name, with none left over. */
export function actionNamed(words: string[], { rules }: Scope): ActionSummary | undefined {
  const [action, left] = findAction(words, rules.actions, false) ?? []
  return left?.length === 0 ? action : undefined
}

/** Fills an action's fields: choices and switches by name, numbers in order, and any other words as its text. */
function valuesOf(action: ActionSummary, words: string[]): Record<string, Value> {
  const values: Record<string, Value> = {}
  const numbers = action.fields.filter((field) => typeof field.default === 'number')
  const text: string[] = []
  for (const word of words) {
    const lower = folded(word)
    const choice = action.fields.flatMap(({ key, options = {} }) =>
      Object.entries(options).flatMap(([option, label]) =>
        folded(option) === lower || folded(label).startsWith(lower) ? { key, option } : [],
      ),
    )[0]
    const flag = action.fields.find((field) => typeof field.default === 'boolean' && field.key === lower)
    const number = isInteger(word) ? numbers.shift() : undefined
    if (action.isSwitch && (lower === 'on' || lower === 'off')) values.on = lower === 'on'
    else if (number) values[number.key] = Number(word)
    else if (choice) values[choice.key] ??= choice.option
    else if (flag) values[flag.key] = true
    else if (
      !action.fields.some(({ label, key }) => key === lower || plain(label).split(' ').includes(lower))
    )
      text.push(word)
  }
  if (text.length === 0) return values
  const field = action.fields.find(({ default: usual, options }) => typeof usual === 'string' && !options)
  return field
    ? { ...values, [field.key]: text.join(' ') }
    : refuse(`${action.name} does not take "${text.join(' ')}".`)
}

/** Reads "first aid by Tam with Bo and Ash", "life support off" or "ability damage str 3". */
export function readAction(
  typed: string[],
  patients: Known[],
  scope: Scope,
  loosely: boolean,
): Meaning | undefined {
  const [action, words = []] = findAction(typed, scope.rules.actions, loosely) ?? []
  if (!action) return undefined
  const [alone, helping] = action.needsHealer ? cutAt(words, 'with') : [words]
  const [given, named] = action.needsHealer ? cutAt(alone, 'by', 'from') : [alone]
  const healer = named && creatureNamed(named.join(' '), scope.creatures)
  const assistants =
    helping
      ?.join(' ')
      .split(/,| and /i)
      .map((name) => creatureNamed(name.trim(), scope.creatures)) ?? []
  const values = valuesOf(action, given)
  const details = action.fields.flatMap(({ key, label, options, default: usual }) => {
    const value = values[key] ?? usual
    return value === '' || value === false
      ? []
      : value === true
        ? label.toLowerCase()
        : (options?.[String(value)] ?? `${label}: ${String(value)}`)
  })
  const state = action.isSwitch ? (values.on === undefined ? ' on or off' : values.on ? ' on' : ' off') : ''
  const by = action.needsHealer ? ` by ${healer?.profile.name ?? 'the best healer who is free'}` : ''
  const helped = assistants.length > 0 ? `, helped by ${describeCreatures(assistants)}` : ''
  return calling(
    'action.do',
    {
      patients: idsOf(patients),
      action: action.id,
      healer: healer?.id,
      assistants: idsOf(assistants),
      values,
    },
    `${describeCreatures(patients)}: ${action.name}${state}${by}${helped}${details.length > 0 ? ` (${details.join('; ')})` : ''}`,
  )
}

/** Reads what follows "stop": work on this creature, or else work that it is doing. */
export function readStop(typed: string, creature: Known, scope: Scope): Meaning {
  const all = scope.creatures.flatMap((patient) => patient.view.work.map((work) => ({ patient, work })))
  const received = all.filter(({ patient }) => patient === creature)
  const given = all.filter(({ work }) => work.workers[0]?.id === creature.id)
  const named = findAction(typed.split(' '), scope.rules.actions, true)?.[0].id
  const [first, second] = (received.length > 0 ? received : given).filter(
    ({ work }) => !typed || work.action === named,
  )
  if (!first) refuse(`No such work is under way for ${creature.profile.name}.`)
  if (second)
    refuse(`Say what to stop: ${first.work.name.toLowerCase()} or ${second.work.name.toLowerCase()}.`)
  const { patient, work } = first
  return calling(
    'action.stop',
    { patient: patient.id, action: work.action },
    `Stop ${work.name.toLowerCase()} for ${patient.profile.name}`,
  )
}
