import { STATUSES } from '../engine/body'
import { ABILITIES } from '../engine/sheet'
import { actionNamed, readAction } from './actions'
import { readAnswer } from './answers'
import { readDamage, readHealing } from './damage'
import { isCondition, isStat, readEffect, readEffectEnd } from './effects'
import { isFlag, isKey } from './particulars'
import { readSave } from './saves'
import { idsOf, type Meaning, type Scope } from './scope'
import { describeCreatures, type Target } from './targets'
import { VERBS, readChanges, readGain, type Said } from './verbs'
import { isInteger, isSigned, wordsOf } from './words'

/** Other ways of writing a thing, and the way that is read. */
const REWORDINGS: [RegExp, string][] = [
  // The gaps in "- 7" and "2d6 + 3" close. "-5 -7" stays two blows.
  [/^([+-]) /, '$1'],
  [/(\d) ([+-]) (?=\d|d\d)/gi, '$1$2'],
  [/^([+-]\S*\d) \+(?=\d|d\d)/i, '$1+'],
  [/(\d)(hp|xp|san)\b/i, '$1 $2'],
  [/^hp (?=\+)/i, ''],
  [/^= ?/, 'hp '],
  [/^\+(\S+) temp(?:orary)?(?: hp)?$/i, 'temp $1'],
  [/^temp(?:orary)? hp /i, 'temp '],
  [/^(?:full(?: hp)?|\+(?:full|all))$/i, 'heal full'],
  [new RegExp(`^is (?:in )?(?=(?:${STATUSES.join('|')})$)`, 'i'), ''],
  [/^(?:dies|died)$/i, 'dead'],
  [/^untended$/i, 'not tended'],
  [/^stands(?: up)?$/i, 'end prone'],
  [/^rename (?:to|as) /i, 'rename '],
]

const reworded = (text: string): string =>
  REWORDINGS.reduce((said, [pattern, usual]) => said.replace(pattern, usual), text)

/** Reads what starts with a sign: damage, healing, "-3 str", "+2 fort 3r", "-stunned" or "+marked". */
function readSigned({ words, targets, creatures, scope }: Said): Meaning | undefined {
  const [first = '', second = '', third = ''] = words.map((word) => word.toLowerCase())
  const taking = first.startsWith('-')
  if (isInteger(first) && isStat(second) && !isInteger(third) && !/^(dc|half|none)$/.test(third)) {
    const harms = taking && !third && ABILITIES.some((ability) => ability === second)
    return harms
      ? readAction(['ability', 'damage', second, first.slice(1)], creatures, scope, false)
      : readEffect(words, creatures, scope)
  }
  if (/^.(\d|d[\d%]|$)/.test(first))
    return taking ? readDamage(words, targets, scope) : readHealing(words, creatures, scope)
  const effect = words.join(' ').slice(1)
  return taking ? readEffectEnd(effect, creatures) : readEffect(['is', ...wordsOf(effect)], creatures, scope)
}

function readVerb(said: Said): Meaning | undefined {
  const text = said.words.join(' ').toLowerCase()
  const [, ended = ''] = /^(?:remove|cure) (.+)$/.exec(text) ?? []
  const [, cut = ''] = /^(?:end|stop|remove|not?) (.+)$/.exec(text) ?? []
  if (actionNamed(wordsOf(cut), said.scope)?.isSwitch)
    return readAction([...wordsOf(cut), 'off'], said.creatures, said.scope, false)
  if (isCondition(ended)) return readEffectEnd(ended, said.creatures)
  for (const verb of VERBS) {
    const name = verb.names.find((each) => text === each || (verb.takes && text.startsWith(`${each} `)))
    if (name) return verb.read({ ...said, words: said.words.slice(wordsOf(name).length) })
  }
  return undefined
}

/** Reads what follows the names. Gives nothing if the words mean nothing. */
export function readPredicate(typed: string, targets: Target[], scope: Scope): Meaning | undefined {
  const text = reworded(typed)
  const creatures = targets.map(({ creature }) => creature)
  const words = wordsOf(text)
  const said = { words, targets, creatures, scope, ids: idsOf(creatures), who: describeCreatures(creatures) }
  if (isSigned(text)) return readGain(said) ?? readSigned(said)
  const [first = '', second = ''] = words.map((word) => word.toLowerCase())
  const [only, another] = creatures
  return (
    (only && !another ? readAnswer(text, only) : undefined) ??
    readAction(words, creatures, scope, false) ??
    readGain(said) ??
    readSave(said) ??
    readVerb(said) ??
    ((isKey(first) && !isSigned(second)) || isFlag(first) ? readChanges(said) : undefined) ??
    readEffect(words, creatures, scope) ??
    readAction(words, creatures, scope, true)
  )
}
