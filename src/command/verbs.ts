import { STATUSES } from '../engine/body'
import { refuse } from '../engine/refusal'
import { numeral, signed } from '../engine/words'
import { readStop } from './actions'
import { checkedFormula, readDamage, readHealing } from './damage'
import { readEffectEnd } from './effects'
import { describeParticulars, particularsOf } from './particulars'
import { calling, type Known, type Meaning, type Scope } from './scope'
import type { Target } from './targets'
import { cutAt, isInteger } from './words'

/** What is said of some creatures, after their names. */
export interface Said {
  /** The words after the verb. */
  words: string[]
  targets: Target[]
  creatures: Known[]
  ids: number[]
  who: string
  scope: Scope
}

export interface Verb {
  names: string[]
  /** What follows it, for one that takes anything. */
  takes?: string
  does: string
  read(said: Said): Meaning
}

const only = ({ creatures: [first, second] }: Said): Known =>
  first && !second ? first : refuse('That is for one creature at a time.')

const numberIn = ({ words }: Said, example: string): number =>
  words.length === 1 && isInteger(words[0])
    ? Number(words[0])
    : refuse(`Give one number, such as ${example}.`)

const textIn = ({ words }: Said, what: string): string => words.join(' ') || refuse(`Give the ${what}.`)

export function readChanges({ words, ids, who, creatures }: Said): Meaning {
  const changes = particularsOf(words)
  if (typeof changes === 'string' || words.length === 0) refuse('Give what changes, such as fort 7 con 14.')
  if ('hp' in changes) refuse('Set hit points by themselves: hp 12, or max 40.')
  const { sheet } = creatures.length === 1 ? (creatures[0] ?? {}) : { sheet: undefined }
  // Kits and feats are added to those already there.
  const kits = changes.kits && { kits: [...new Set([...(sheet?.kits ?? []), ...changes.kits])] }
  const feats = changes.feats && { feats: [...new Set([...(sheet?.feats ?? []), ...changes.feats])] }
  const followCon = changes.fort === undefined && changes.maxHp === undefined
  const moved =
    followCon && typeof changes.con === 'number' ? '; Fortitude and hp follow Con in the d20 rules' : ''
  return calling(
    'creature.edit',
    { ids, changes: { ...changes, ...kits, ...feats }, followCon },
    `Change ${who}: ${describeParticulars(changes)}${moved}`,
  )
}

const TALLIES = { xp: ['xp', 'XP'], san: ['san', 'SAN'], ap: ['actionPoints', 'action points'] } as const

/** Reads "+300 xp" or "san -3". */
export function readGain({ words, ids, who }: Said): Meaning | undefined {
  const amount = words.find((word) => /^[+-]\d+$/.test(word))
  const [, tally] =
    Object.entries(TALLIES).find(([name]) => words.some((word) => word.toLowerCase() === name)) ?? []
  if (!amount || !tally || words.length > 2) return undefined
  const [key, label] = tally
  return calling(
    'creature.award',
    { tally: key, awards: ids.map((id) => ({ id, amount: Number(amount) })) },
    `${who}: ${signed(Number(amount))} ${label}`,
  )
}

function readOverride(said: Said): Meaning {
  const [number, word, ...extra] = said.words
  const status = STATUSES.find((each) => each === word?.toLowerCase())
  if (!isInteger(number) || (word && !status) || extra.length > 0)
    refuse('Give the hit points, and a status if you wish: hp -3 stable.')
  const { id } = only(said)
  return calling(
    'creature.override',
    { id, hp: Number(number), status },
    `Override: set ${said.who} to ${numeral(Number(number))} hp${status ? `, ${status}` : ''}`,
  )
}

function readRaise(said: Said): Meaning {
  const [given, how] = cutAt(said.words, 'by', 'with')
  const hp = Number(given.find(isInteger) ?? 1)
  const cost = (['level', 'con'] as const).find((word) => given.includes(word)) ?? 'none'
  const losing = { none: '', level: ', losing a level', con: ', losing 2 Con' }[cost]
  return calling(
    'creature.raise',
    { id: only(said).id, hp, cost, how: how?.join(' ') },
    `Raise ${said.who} from the dead with ${hp} hp${losing}`,
  )
}

function readHold(said: Said, stance: 'delaying' | 'ready'): Meaning {
  if (only(said) !== said.scope.acting) refuse(`It is not ${said.who}'s turn.`)
  return calling(
    'encounter.hold',
    { stance },
    `${said.who} ${stance === 'ready' ? 'readies an action' : 'delays'}, and the turn passes`,
  )
}

const opening = (name: string, does: string): Verb => ({
  names: [name],
  does,
  read: (said) => ({
    preview: `${does}: ${said.who}`,
    intent: { kind: 'named', name, ids: [only(said).id] },
  }),
})

export const VERBS: Verb[] = [
  {
    names: ['damage', 'takes', 'took', 'loses', 'dmg', 'hit', 'hurt'],
    takes: '7 fire',
    does: 'Deal damage',
    read: ({ words, targets, scope }) => readDamage(words, targets, scope),
  },
  {
    names: ['heal', 'heals', 'healed', 'gains', 'cure'],
    takes: '5',
    does: 'Heal',
    read: ({ words, creatures, scope }) => readHealing(words, creatures, scope),
  },
  {
    names: ['temp'],
    takes: '7',
    does: 'Give temporary hit points',
    read(said) {
      const amount = checkedFormula(textIn(said, 'temporary hit points').replace(/^\+| hp$/gi, ''))
      return calling('hp.temp', { ids: said.ids, amount }, `Give ${said.who} ${amount} temporary hp`)
    },
  },
  {
    names: ['init', 'initiative'],
    takes: '17',
    does: 'Set initiative',
    read(said) {
      // "+3" is no result, but the modifier on the sheet.
      if (said.words[0]?.startsWith('+')) return readChanges({ ...said, words: ['init', ...said.words] })
      const initiative = numberIn(said, 'init 17')
      return calling(
        'encounter.initiative',
        { values: said.ids.map((id) => ({ id, initiative })) },
        `${said.who}: initiative ${numeral(initiative)}`,
      )
    },
  },
  { names: ['hp'], takes: '12', does: 'Override hit points', read: readOverride },
  ...STATUSES.map((status): Verb => ({
    names: [status],
    does: `Override the status as ${status}`,
    read: (said) =>
      calling('creature.override', { id: only(said).id, status }, `Override: ${said.who} is ${status}`),
  })),
  { names: ['set'], takes: 'heal 8 ranks 4 kit', does: 'Change the sheet', read: readChanges },
  {
    names: ['end', 'not', 'no', 'clear'],
    takes: 'stunned',
    does: 'End an effect',
    read: ({ words, creatures }) => readEffectEnd(words.join(' '), creatures),
  },
  {
    names: ['stop', 'interrupt'],
    takes: 'first aid',
    does: 'Stop a treatment',
    read: (said) => readStop(said.words.join(' '), only(said), said.scope),
  },
  {
    names: ['missed', 'miss'],
    does: 'Attacked and missed',
    read: ({ ids, who }) => calling('hp.missed', { ids }, `${who}: attacked and missed`),
  },
  {
    names: ['raise', 'resurrect'],
    takes: '5 level by raise dead',
    does: 'Raise from the dead',
    read: readRaise,
  },
  {
    names: ['hide'],
    does: 'Hide from the players',
    read: ({ ids, who }) =>
      calling('creature.edit', { ids, changes: { hidden: true } }, `Hide ${who} from the players`),
  },
  {
    names: ['show', 'reveal', 'unhide'],
    does: 'Show to the players',
    read: ({ ids, who }) =>
      calling('creature.edit', { ids, changes: { hidden: false } }, `Show ${who} to the players`),
  },
  { names: ['delay'], does: 'Delay', read: (said) => readHold(said, 'delaying') },
  { names: ['ready'], does: 'Ready an action', read: (said) => readHold(said, 'ready') },
  {
    names: ['act', 'now'],
    does: 'Act now, after a delay or a ready',
    read: (said) => calling('encounter.actNow', { id: only(said).id }, `${said.who} acts now`),
  },
  {
    names: ['join'],
    does: 'Join the fight',
    read: ({ ids, who }) => calling('encounter.join', { ids }, `${who}: join the fight`),
  },
  {
    names: ['leave'],
    does: 'Leave the fight',
    read: ({ ids, who }) =>
      calling('encounter.leave', { ids }, `${who}: leave the fight, and stay on the table`),
  },
  {
    names: ['remove', 'flees'],
    does: 'Take off the table',
    read: ({ ids, who, creatures }) =>
      calling(
        'creature.remove',
        { ids },
        `Take ${who} off the table${creatures.some(({ sheet }) => sheet.role !== 'extra') ? '; characters are set aside as they are' : ''}`,
      ),
  },
  {
    names: ['delete'],
    does: 'Remove from the campaign',
    read: ({ ids, who }) =>
      calling('creature.remove', { ids, forGood: true }, `Remove ${who} from the campaign`),
  },
  {
    names: ['absent', 'aside'],
    does: 'Set aside as absent',
    read: ({ ids, who }) => calling('creature.setAside', { ids, as: 'absent' }, `Set ${who} aside as absent`),
  },
  {
    names: ['retire', 'retired'],
    does: 'Set aside as retired',
    read: ({ ids, who }) =>
      calling('creature.setAside', { ids, as: 'retired' }, `Set ${who} aside as retired`),
  },
  {
    names: ['back'],
    does: 'Bring back to the table',
    read: ({ ids, who }) => calling('creature.bringBack', { ids }, `Bring ${who} back to the table`),
  },
  {
    names: ['rename'],
    takes: 'Grik',
    does: 'Rename',
    read: (said) =>
      calling(
        'creature.edit',
        { ids: [only(said).id], changes: { name: textIn(said, 'new name') } },
        `Rename ${said.who} as ${said.words.join(' ')}`,
      ),
  },
  {
    names: ['note'],
    takes: 'owes the guild',
    does: 'Add to the notes',
    read(said) {
      const { id, profile } = only(said)
      const notes = `${profile.notes}\n${textIn(said, 'note')}`.trim()
      return calling(
        'creature.edit',
        { ids: [id], changes: { notes } },
        `Add to ${said.who}'s notes: ${said.words.join(' ')}`,
      )
    },
  },
  opening('edit', 'Edit the sheet'),
  opening('history', 'Open the records'),
  opening('recovery log', 'Print the recovery log'),
]
