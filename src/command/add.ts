import { LIMITS } from '../engine/limits'
import { refuse } from '../engine/refusal'
import { numeral, sameName } from '../engine/words'
import { describeParticulars, isKey, particularsOf } from './particulars'
import { calling, type Meaning, type Scope } from './scope'
import { isInteger, wordsOf } from './words'

const ROLLED = /^(rolled|roll)$/i
/** Words that can end a name only by mistake. Others, such as "warrior", are flags only after a number. */
const TRAILING = /^(pc|npc|hidden|ally|rolled)$/i

/** Where the name ends and its particulars begin. */
function nameLength(words: string[]): number {
  const starts = words.flatMap((word, at) =>
    at > 0 && (isKey(word.toLowerCase()) || TRAILING.test(word)) ? at : [],
  )
  const readable = starts.find(
    (at) => typeof particularsOf(words.slice(at).filter((word) => !ROLLED.test(word))) !== 'string',
  )
  return (
    readable ??
    starts.find((at) => words[at]?.toLowerCase() === 'hp' || isInteger(words[at + 1])) ??
    words.length
  )
}

/** Mends "30hp", "hp30", "hp: 30", "pc Kara" and "goblin x3". What is in quotes stays as it is. */
function reworded(text: string): string {
  if (text.includes('"')) return text
  return text
    .replace(/ (\d+)hp\b/i, ' hp $1')
    .replace(/^(?!.*\bhp [\d-]*d?\d)(.+) (\d+) hp\b/i, '$1 hp $2')
    .replace(/ hp(?=\d)/i, ' hp ')
    .replace(/ ([a-z]+) ?[:=] ?/gi, (all, key: string) => (isKey(key.toLowerCase()) ? ` ${key} ` : all))
    .replace(/ healer['’]?s kit\b/i, ' kit')
    .replace(/^(n?pc) (\S+.*? hp \S+)/i, '$2 $1')
    .replace(/^(\D.*?) [x×](\d+)(?= |$)/i, '$2 $1')
}

/** Reads what follows "add". */
export function readAdd(text: string, scope: Scope): Meaning {
  const [, counted, rest = ''] = /^(?:(\d+) ?[x×]? )?(.*)$/.exec(reworded(text)) ?? []
  const [, quoted, afterQuote = ''] = /^"([^"]+)"(.*)$/.exec(rest) ?? []
  const words = wordsOf(quoted ? afterQuote : rest)
  const length = quoted ? 0 : nameLength(words)
  const name = quoted ?? words.slice(0, length).join(' ').replace(/,$/, '')
  const count = Number(counted ?? 1)
  if (!name || /^hp \S*\d/i.test(name)) refuse('Say who: add Mira hp 40 pc, or add 4 goblin hp 1d8+1.')
  if (name.length > LIMITS.nameLength) refuse(`A name can have at most ${LIMITS.nameLength} letters.`)
  if (count < 1 || count > LIMITS.creatures) refuse(`Add from 1 to ${LIMITS.creatures} at once.`)
  const rolled = words.slice(length).some((word) => ROLLED.test(word))
  const changes = particularsOf(words.slice(length).filter((word) => !ROLLED.test(word)))
  if (typeof changes === 'string')
    refuse(
      isKey(changes)
        ? `"${changes}" needs a value, such as ${changes} 12.`
        : `"${changes}" is not part of a sheet. Try hp, fort, con, level, init, ac or pc.`,
    )

  const away = count === 1 && scope.aside.find(({ profile }) => sameName(profile.name, name))
  if (away)
    return calling(
      'creature.bringBack',
      { ids: [away.id] },
      `Bring ${away.profile.name} back, as they were: ${numeral(away.view.hp)} hp`,
    )
  const here =
    count === 1 &&
    scope.creatures.find(({ profile, sheet }) => sheet.role === 'pc' && sameName(profile.name, name))
  if (here && (here.fighting || !scope.creatures.some(({ fighting }) => fighting)))
    refuse(`${here.profile.name} is already on the table.`)
  if (here) return calling('encounter.join', { ids: [here.id] }, `${here.profile.name} joins the fight`)

  const who = count > 1 ? `${count} × ${name}` : name
  const { maxHp, hitDice, ...others } = changes
  if (maxHp === undefined) {
    const preview = `Add ${who} from the library, with ${rolled ? 'rolled' : 'average'} hp${Object.keys(changes).length > 0 ? `: ${describeParticulars(changes)}` : ''}`
    return { preview, intent: { kind: 'recruit', name, count, rolled, changes } }
  }
  if (maxHp < 1) refuse('Maximum hp must be at least 1. For someone who is down, give both: hp -3/20.')
  const creatures = Array.from({ length: count }, () => ({ ...changes, name, maxHp }))
  const described = describeParticulars({ role: 'extra', ...others })
  return calling(
    'creature.add',
    { creatures, rollHp: hitDice !== undefined },
    `Add ${who}: ${hitDice ? `${hitDice} hp, rolled` : `${maxHp} hp`}, ${described}`,
  )
}
