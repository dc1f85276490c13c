import { isFormula } from '../engine/dice'
import { Refusal } from '../engine/refusal'
import { folded } from '../engine/words'
import { DAMAGE_TYPES } from '../rules/common/defences'
import { actionNamed } from './actions'
import { isCondition, isStat } from './effects'
import { isFlag, isKey } from './particulars'
import { readPredicate } from './predicate'
import type { Meaning, Scope } from './scope'
import { targetsOf, type Target } from './targets'
import { VERBS } from './verbs'
import { cutAt, isSigned, wordsOf } from './words'

/** Lines in the order of speech, such as "heal Mira 5" or "ogre hits Mira for 12", are read as if the name came first. */

const DEEDS: Record<string, string> = {
  hit: 'damage',
  hits: 'damage',
  hurts: 'damage',
  damages: 'damage',
  heal: 'heal',
  heals: 'heal',
  cures: 'heal',
  raise: 'raise',
  raises: 'raise',
  misses: 'missed',
  kills: 'kill',
  stun: 'stunned',
  stabilises: 'stabilise',
  stabilizes: 'stabilise',
  treats: 'first aid',
  tends: 'tend',
  shocks: 'shock',
}

/** Words of the game, which are not taken for part of a name: "-7 fire" is not about the fire giant. */
const TERMS =
  /^(half|none|dc|off?|on|aid|temp|secret|magic|silver|iron|adamantine|holy|unholy|poison|good|evil)$/
const isTerm = (word: string): boolean =>
  TERMS.test(word) ||
  DAMAGE_TYPES.includes(word) ||
  [isStat, isKey, isFlag, isCondition, isFormula].some((is) => is(word))

/** Inside a line, a name needs a whole word, its number or a star. */
function beginsName([first = '', second = '']: string[], { creatures }: Scope): boolean {
  const word = folded(first).replace(/,$/, '')
  if (!/^\p{L}/u.test(word) || isTerm(word)) return false
  if (/[*\d]$|^(party|foes|all|everyone)$/.test(word)) return true
  return creatures.some(({ profile }) => {
    const parts = wordsOf(folded(profile.name))
    const numbered = parts.at(-1) === second.replace(/,$/, '') && parts[0]?.startsWith(word)
    return numbered === true || parts.some((part) => part === word || `${part}s` === word)
  })
}

/** The words as they would follow a name, if they say that something is done. */
function deedOf(words: string[], scope: Scope, hasActor: boolean): string | undefined {
  const aimed = /^(to|on|at)$/i.test(words.at(-1) ?? '')
  const said = aimed ? words.slice(0, -1) : words
  const [first = '', ...others] = said
  const verb = first.toLowerCase()
  if (Object.hasOwn(DEEDS, verb)) return [DEEDS[verb], ...others].join(' ')
  if (actionNamed(said, scope)) return said.join(' ')
  if (hasActor) return undefined
  if (isSigned(verb)) return aimed || others.length === 0 ? said.join(' ') : undefined
  if (aimed && isFormula(verb)) return `-${said.join(' ')}`
  const isVerb = VERBS.some(({ names }) => names.includes(verb)) && !/^(note|set)$/.test(verb)
  return isVerb || isCondition(verb) ? said.join(' ') : undefined
}

/** What is done, and by whom if the line starts with them. */
function leadOf(words: string[], scope: Scope, named: boolean): [deed: string, actor?: Target] | undefined {
  for (let at = Number(named); at < words.length; at++) {
    const deed = deedOf(words.slice(at), scope, at > 0)
    if (deed && at === 0) return [deed]
    const [actor, another] = (deed && targetsOf(words.slice(0, at).join(' '), scope)) || []
    if (deed && actor && !another) return [deed, actor]
  }
  return undefined
}

const MOST_LEADING_WORDS = 10

/** With `named`, the line starts with someone's whole name, and so not with a verb. */
export function readSpeech(text: string, scope: Scope, named: boolean): Meaning | undefined {
  const words = wordsOf(text)
  for (let at = 1; at < Math.min(words.length, MOST_LEADING_WORDS); at++) {
    if (/^(by|from|with|until|till|as)$/i.test(words[at - 1] ?? '')) return undefined
    const [deed, actor] =
      (beginsName(words.slice(at), scope) && leadOf(words.slice(0, at), scope, named)) || []
    if (!deed) continue
    const credits = /^(damage|heal|raise)\b/.test(deed) || actionNamed(wordsOf(deed), scope)?.needsHealer
    const by = actor && credits ? [`by ${actor.creature.profile.name}`] : []
    let puzzle: Refusal | undefined
    for (let end = words.length; end > at; end--)
      try {
        const targets = targetsOf(words.slice(at, end).join(' '), scope)
        const rest = words.slice(end).join(' ').replace(/^for /i, '')
        // Assistants come last: "first aid by Tam with Bo".
        const [given, helpers] = cutAt(wordsOf(rest), 'with')
        const line = [deed, ...given, ...by, ...(helpers ? ['with', ...helpers] : [])].join(' ')
        const meaning = targets && (deed !== 'rename' || rest) && readPredicate(line, targets, scope)
        if (meaning) return meaning
      } catch (error) {
        if (!(error instanceof Refusal)) throw error
        puzzle ??= error
      }
    if (puzzle) throw puzzle
  }
  return undefined
}
