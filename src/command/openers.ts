import { isFormula } from '../engine/dice'
import { LIMITS } from '../engine/limits'
import { refuse } from '../engine/refusal'
import { DAY, describeSpan, roundUp } from '../engine/time'
import { listed, numeral } from '../engine/words'
import { readAdd } from './add'
import { checkedFormula } from './damage'
import { calling, idsOf, type Known, type Meaning, type Scope } from './scope'
import { describeCreatures, targetsOf } from './targets'
import { isInteger, spanOf, theOne, wordsOf } from './words'

/** A word that opens a line which is about no creature in particular. */
export interface Opener {
  name: string
  takes: string
  does: string
  read(rest: string, scope: Scope): Meaning
}

function readWait(rest: string, { rules }: Scope): Meaning {
  if (/^(until |till )?(everyone is |all )?(fit|well|healed)$/i.test(rest))
    return calling('clock.wait', { goal: 'fit' }, 'Wait until everyone is fit')
  if (/\dd\d/i.test(rest)) refuse('Roll the dice first or, for days and hours, leave a space: wait 1d 6h.')
  const span =
    spanOf(rest.replace(/^for /i, ''), rules.round) ??
    refuse('Say how long, with its unit: wait 3r, 10m, 2h, 5d, 2w or 1mo.')
  if (span === 0) refuse('A wait is at least one round.')
  if (span > LIMITS.waitDays * DAY) refuse(`A wait can be at most ${LIMITS.waitDays} days.`)
  return calling(
    'clock.wait',
    { seconds: span },
    `Wait ${describeSpan(roundUp(span, rules.round), rules.round)}`,
  )
}

function readRest(rest: string, scope: Scope): Meaning {
  return /^((for )?(the )?night)?$/i.test(rest)
    ? calling('clock.wait', { goal: 'night' }, 'Rest for the night, with the day’s healing at its end')
    : readWait(rest, scope)
}

function readRoll(rest: string, scope?: Scope): Meaning {
  if (scope && /^(for )?init(iative)?$/i.test(rest))
    return scope.unrolled.length > 0
      ? calling('encounter.next', {}, `Brink rolls initiative for ${describeCreatures(scope.unrolled)}`)
      : refuse('Nobody owes initiative: start rolls it for a new fight, and reroll for this one.')
  if (/^(the )?(rest|all)( for me)?$/i.test(rest))
    return calling('roll.rest', {}, 'Brink rolls what is owed, and the rest of any wait')
  if (!rest) refuse('No roll is owed. For a free roll, give the dice: roll 3d6+2.')
  const [formula = '', ...label] = wordsOf(rest.replace(/ ?([+-]) ?(?=\d|d\d)/gi, '$1'))
  return calling(
    'roll.free',
    { formula: checkedFormula(formula), label: label.join(' ') || undefined },
    `Roll ${[formula, ...label].join(' ')}`,
  )
}

function givingInitiative(pairs: [Known, string][]): Meaning {
  const values = pairs.map(([{ id }, number]) => ({ id, initiative: Number(number) }))
  return calling(
    'encounter.initiative',
    { values },
    `Initiative: ${listed(pairs.map(([{ profile }, number]) => `${profile.name} ${numeral(Number(number))}`))}`,
  )
}

/** Numbers alone go to the players' characters in order; otherwise each follows a name. */
export function readInitiative(rest: string, scope: Scope): Meaning {
  const words = wordsOf(rest.replace(/,/g, ' '))
  if (words.length === 0)
    refuse(
      'Give the players’ results in the order shown, such as init 17 12 9, or by name: init Mira 17 Tam 12.',
    )
  if (words.every(isInteger)) {
    const players =
      scope.unrolled.length > 0
        ? scope.unrolled
        : scope.creatures.filter(({ sheet, view }) => sheet.role === 'pc' && view.status !== 'dead')
    const waiting =
      words.length === 1 && scope.unrolled.length === 0 && scope.subjects.length > 0
        ? scope.subjects
        : players
    return givingInitiative(
      words.map((number, at) => [
        waiting[at] ?? refuse(`That is more numbers than the ${waiting.length} who need one.`),
        number,
      ]),
    )
  }
  const pairs = [...words.join(' ').matchAll(/(.+?) (-?\d+)(?: (?=\D)|$)/g)]
  if (pairs.map(([all]) => all).join('') !== words.join(' '))
    refuse('Give a number after each name: init Mira 17 Tam 12.')
  return givingInitiative(
    pairs.flatMap(([, name = '', number = '']) =>
      (targetsOf(name, scope) ?? refuse(`Nobody here is called "${name}".`)).map(
        ({ creature }): [Known, string] => [creature, number],
      ),
    ),
  )
}

function readSurprise(rest: string, scope: Scope): Meaning {
  const surprised = (
    targetsOf(rest, scope) ?? refuse('Say who is surprised: surprise party, or surprise goblin*.')
  ).map(({ creature }) => creature)
  return calling(
    'encounter.start',
    { surprised: idsOf(surprised) },
    `Start with a surprise round, in which ${describeCreatures(surprised)} cannot act`,
  )
}

export const OPENERS: Opener[] = [
  { name: 'add', takes: 'Mira hp 40 fort 6 pc', does: 'Put creatures on the table', read: readAdd },
  {
    name: 'start',
    takes: '',
    does: 'Start a fight with everyone on the table',
    read: (name, { creatures }) =>
      calling(
        'encounter.start',
        { name: name || undefined },
        `Start ${name ? `"${name}"` : 'a fight'} with everyone on the table${creatures.some(({ fighting }) => fighting) ? '; the running one is paused' : ''}`,
      ),
  },
  { name: 'surprise', takes: 'party', does: 'Start a fight with a surprise round', read: readSurprise },
  { name: 'init', takes: '17 12 9', does: 'Give the players’ initiative in one pass', read: readInitiative },
  { name: 'wait', takes: '2h', does: 'Move the clock', read: readWait },
  { name: 'rest', takes: '', does: 'Rest for the night', read: readRest },
  { name: 'roll', takes: '3d6+2', does: 'Roll dice', read: readRoll },
  {
    name: 'save',
    takes: 'Bridge ambush',
    does: 'Keep the foes on the table as a prepared encounter',
    read: (name) =>
      calling(
        'encounter.prepare',
        { name: name || refuse('Give it a name: save Bridge ambush.') },
        `Keep the foes on the table as "${name}"`,
      ),
  },
  {
    name: 'load',
    takes: 'Bridge ambush',
    does: 'Put a prepared encounter on the table',
    read(rest, { plans }) {
      const { id, name } = theOne(rest, plans, 'prepared encounter')
      return calling('encounter.load', { id }, `Put "${name}" on the table`)
    },
  },
  {
    name: 'resume',
    takes: '',
    does: 'Go back to a paused fight',
    read(rest, { paused }) {
      const { id, name } = theOne(rest, paused, 'paused fight')
      return calling('encounter.resume', { id }, `Resume "${name}"`)
    },
  },
]

export const readBareDice = (text: string): Meaning | undefined =>
  /^\d*d/i.test(text) && isFormula(text) ? readRoll(text) : undefined
