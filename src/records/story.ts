import { describeSpan } from '../engine/time'
import { capitalised, listed, numeral } from '../engine/words'
import { describeAmount, netChanges } from './changes'
import type { Entry } from './entry'
import type { Course } from './incident'
import type { Records } from './records'
import { describeMargin } from './words'

/** A blow as a noun, such as "23 slashing damage from Ogre". */
export function describeBlow({ kind, data: { amount = 0, type, by, cause = '' } = {} }: Entry): string {
  if (kind === 'bleed') return `the loss of ${amount} hp ${cause}`
  return `${amount} ${type ? `${type} ` : ''}damage${by ? ` from ${by}` : ''}`
}

function fall({ name, blow, fight, entries, opens }: Course): string {
  const opening = entries.find(({ id }) => id === opens)
  const place = fight ? `, in the fight “${fight}”` : ''
  if (opening?.kind === 'death') return blow ? `${name} took ${describeBlow(blow)}${place}.` : ''
  return `${name} fell to ${numeral(opening?.hp ?? 0)} hp${blow ? ` after ${describeBlow(blow)}` : ''}${place}.`
}

function depth({ lowest, threshold, entries, opens }: Course): string {
  const opening = entries.find(({ id }) => id === opens)
  if (opening?.kind !== 'fall') return ''
  const lead = lowest < (opening.hp ?? 0) ? `The lowest point was ${numeral(lowest)},` : 'That was'
  return `${lead} ${describeMargin(lowest - threshold, threshold)}.`
}

function help({ name, entries, outcome, closes = Infinity }: Course): string {
  const aid = entries.filter(
    ({ id, kind, data }) => id < closes && data?.by && (kind === 'treatment' || kind === 'heal'),
  )
  const clauses = [...Map.groupBy(aid, ({ data }) => data?.by)].map(([helper = '', own]) => {
    const actions = [...new Set(own.flatMap(({ data }) => data?.action?.toLowerCase() ?? []))]
    const healed = own.reduce((sum, { kind, data }) => sum + (kind === 'heal' ? (data?.amount ?? 0) : 0), 0)
    const deeds = [
      actions.length > 0 && `${outcome === 'died' ? 'tried' : 'helped with'} ${listed(actions)}`,
      healed > 0 && `restored ${healed} hp`,
    ]
    return `${helper} ${listed(deeds.filter((deed) => deed !== false)) || 'tried to help'}`
  })
  if (clauses.length > 0) return `${capitalised(clauses.join('; '))}.`
  const cured = entries.some(
    ({ kind, data }) => kind === 'override' || (kind === 'heal' && data?.cause !== 'natural healing'),
  )
  return outcome === 'recovered' && !cured ? `${name} pulled through unaided.` : ''
}

function ending(records: Records, { name, outcome, at, endedAt = at, cause }: Course): string {
  const { rules, clock } = records.campaign
  if (outcome === 'open')
    return `${name} is still down${clock > at ? `, ${describeSpan(clock - at, rules.round)} later` : ''}.`
  const span = describeSpan(endedAt - at, rules.round)
  if (outcome === 'recovered')
    return `${name} was back from the brink ${endedAt > at ? `after ${span}` : 'within the round'}.`
  return `${name} died${endedAt > at ? ` ${span} later` : ''}${cause ? `: ${cause}` : ''}.`
}

function raising(records: Records, { name, entries }: Course): string {
  const raise = entries.find(({ kind }) => kind === 'raise')
  const how = raise?.data?.cause ? ` (${raise.data.cause})` : ''
  return raise ? `${name} was raised on ${records.date(raise.at)}${how}.` : ''
}

function cost({ entries }: Course): string {
  const changes = netChanges(entries)
  const amounts = (sign: number): string[] =>
    changes.filter(({ change }) => Math.sign(change) === sign).map(describeAmount)
  const titles = (wanted: string): string[] =>
    entries.flatMap(({ kind, data }) => (kind === wanted && data?.title) || [])
  const rest = entries.find(({ kind, data }) => kind === 'rest' && data?.stage === 'begun')?.data?.seconds
  const losses = [...amounts(-1), ...(rest ? [`${describeSpan(rest)} of rest`] : [])]
  const counted = (
    kind: string,
    one: string,
    many: string,
    write = (title: string) => title.toLowerCase(),
  ): string[] => {
    const own = titles(kind).map(write)
    return own.length === 0 ? [] : [`${own.length === 1 ? one : `${own.length} ${many}`} (${own.join('; ')})`]
  }
  const marks = [...counted('injury', 'an injury', 'injuries'), ...counted('scar', 'a scar', 'scars')]
  const gains = [...amounts(1), ...counted('vision', 'a vision', 'visions', (title) => `“${title}”`)]
  const clauses = [
    losses.length > 0 && `cost ${listed(losses)}`,
    marks.length > 0 && `left ${listed(marks)}`,
    gains.length > 0 && `brought ${listed(gains)}`,
  ].filter((clause) => clause !== false)
  return clauses.length > 0
    ? `It ${clauses
        .slice(0, -1)
        .map((clause) => `${clause}, `)
        .join('')}${clauses.length > 1 ? 'and ' : ''}${clauses.at(-1) ?? ''}.`
    : ''
}

/** An incident as a paragraph: who struck, how low, who helped, how it ended and what it cost. */
export const storyOf = (records: Records, course: Course): string =>
  [fall(course), depth(course), help(course), ending(records, course), cost(course), raising(records, course)]
    .filter(Boolean)
    .join(' ')
