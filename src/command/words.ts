import { refuse } from '../engine/refusal'
import { DAY, HOUR, MINUTE } from '../engine/time'
import { folded, listed } from '../engine/words'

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

export const isSigned = (text: string): boolean => /^[+-]/.test(text)

export const wordsOf = (text: string): string[] => text.split(' ').filter(Boolean)

export const isInteger = (word = ''): boolean => /^[+-]?\d+$/.test(word)

/** Splits "a b by c d" at the first of the keywords, into what comes before and after it. */
export function cutAt(
  words: string[],
  ...keywords: string[]
): [before: string[], after: string[] | undefined] {
  const at = words.findIndex((word) => keywords.includes(word.toLowerCase()))
  return at < 0 ? [words, undefined] : [words.slice(0, at), words.slice(at + 1)]
}

const partsOf = (text: string): string[] => text.match(/\p{L}[\p{L}\p{M}']*|\d+/gu) ?? []

/** Each typed part begins a later word of the name: "gob 2" and "g2" fit "Goblin 2". Numbers must be whole. */
function abbreviates(typed: string[], words: string[]): boolean {
  let next = 0
  for (const word of words) {
    const part = typed[next]
    if (part !== undefined && (/^\d/.test(part) ? word === part : word.startsWith(part))) next++
  }
  return next === typed.length
}

/** The items that a typed name fits best: whole, then from the start, then by words, then anywhere within. */
export function bestFits<Item>(
  typed: string,
  items: readonly Item[],
  nameOf: (item: Item) => string,
  within = true,
): Item[] {
  const text = folded(typed.trim())
  if (!text) return []
  const parts = partsOf(text)
  const plain = parts.join('') === text.replace(/[\s.]/g, '')
  const endsInNumber = /\d$/.test(text)
  const tests: ((name: string) => boolean)[] = [
    (name) => name === text,
    (name) => name.startsWith(text) && !(endsInNumber && /\d/.test(name.charAt(text.length))),
    (name) => plain && name.startsWith(parts[0] ?? '') && abbreviates(parts, partsOf(name)),
    (name) => plain && abbreviates(parts, partsOf(name)),
    (name) => within && !endsInNumber && name.includes(text),
  ]
  const names = items.map((item) => folded(nameOf(item)))
  for (const test of tests) {
    const fits = items.filter((_, index) => test(names[index] ?? ''))
    if (fits.length > 0) return fits
  }
  return []
}

const MOST_NAMED = 4

export function ambiguous(typed: string, names: string[], advice = ''): never {
  const shown =
    names.length > MOST_NAMED
      ? [...names.slice(0, MOST_NAMED - 1), `${names.length - MOST_NAMED + 1} others`]
      : names
  refuse(`"${typed}" could be ${listed(shown, 'or')}.${advice}`, 'ambiguous')
}

export function theOne<Item extends { name: string }>(
  typed: string,
  items: readonly Item[],
  noun: string,
): Item {
  const fits = typed ? bestFits(typed, items, ({ name }) => name) : items
  if (fits.length > 1)
    ambiguous(
      typed || noun,
      fits.map(({ name }) => name),
    )
  return fits[0] ?? refuse(typed ? `There is no ${noun} called "${typed}".` : `There is no ${noun}.`)
}

const UNITS: [spelling: RegExp, seconds: (round: number) => number][] = [
  [/^(r|rds?|rnds?|rounds?)$/, (round) => round],
  [/^(s|secs?|seconds?)$/, () => 1],
  [/^(m|mins?|minutes?)$/, () => MINUTE],
  [/^(t|turns?)$/, () => 10 * MINUTE],
  [/^(h|hrs?|hours?)$/, () => HOUR],
  [/^(d|days?)$/, () => DAY],
  [/^(w|wks?|weeks?)$/, () => 7 * DAY],
  [/^(mo|months?)$/, () => 30 * DAY],
  [/^(y|yrs?|years?)$/, () => 365 * DAY],
]

/** A span such as "2r", "1h 30m" or "3 days", in seconds. */
export function spanOf(text: string, round: number): number | undefined {
  // "1d4 rounds" is not a day and four rounds.
  if (/\dd\d/i.test(text)) return undefined
  const terms = [...text.toLowerCase().matchAll(/(\d+(?:\.\d+)?|an? ) ?([a-z]+),? ?(?:and )?/g)]
  if (terms.length === 0 || terms.map(([term]) => term).join('').length !== text.length) return undefined
  let seconds = 0
  for (const [, count = '', unit = ''] of terms) {
    const size = UNITS.find(([spelling]) => spelling.test(unit))?.[1]
    if (!size) return undefined
    seconds += (count.startsWith('a') ? 1 : Number(count)) * size(round)
  }
  return Math.round(seconds)
}
