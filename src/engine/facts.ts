import type { Status } from './body'

export const FACT_KINDS = [
  // Hit points
  'damage',
  'bleed',
  'heal',
  'temp',
  'nonlethal',
  // An incident's course
  'fall',
  'roll',
  'status',
  'treatment',
  'recovery',
  'death',
  'raise',
  'rest',
  // What lasts
  'sheet',
  'injury',
  'scar',
  'vision',
  'languages',
  'gift',
  // The table
  'effect',
  'override',
  'correction',
  'note',
  'roster',
  'dice',
  'round',
  'encounter',
  'clock',
  'rules',
  // The records
  'session',
  'standing',
  'journal',
  'added',
  'amendment',
] as const
export type FactKind = (typeof FACT_KINDS)[number]

export const BODY_PARTS = [
  'head',
  'face',
  'eye',
  'ear',
  'neck',
  'torso',
  'ribs',
  'back',
  'arm',
  'hand',
  'leg',
  'foot',
] as const
export type BodyPart = (typeof BODY_PARTS)[number]

export const BODY_SIDES = ['left', 'right'] as const
export type BodySide = (typeof BODY_SIDES)[number]

/** What the GM can add to a character's history by hand. */
export const ADDED_KINDS = ['incident', 'injury', 'scar', 'vision', 'languages', 'note'] as const
export type AddedKind = (typeof ADDED_KINDS)[number]

/** What the GM has changed about an earlier fact. The fact itself is never rewritten. */
export interface Amendment {
  text?: string
  by?: string
  type?: string
  title?: string
  part?: BodyPart | null
  side?: BodySide | null
  note?: string
  gmNote?: string
  gmOnly?: boolean
  struck?: boolean
  healed?: boolean
}

export interface RollRecord {
  name: string
  label: string
  roller: string
  dice: string
  /** Missing if the GM overruled the roll. */
  face?: number
  modifiers: { label: string; value: number }[]
  total?: number
  dc?: number
  passed?: boolean
  byBrink?: boolean
  /** Its place among its step's answers, for corrections. */
  index: number
}

/** The parts of a fact that records are built from. */
export interface FactData {
  amount?: number
  /** The damage type. */
  type?: string
  /** Who struck, or who healed or helped. */
  by?: string
  byId?: number
  /** Why, in a few words, such as "natural healing". */
  cause?: string
  status?: Status
  roll?: RollRecord
  /** A treatment's name and how far it got. */
  action?: string
  stage?: 'begun' | 'done' | 'failed' | 'stopped'
  /** A number on the sheet, and its change. */
  stat?: string
  from?: number
  to?: number
  /** A chart's result, or the answer to a question. */
  title?: string
  part?: BodyPart
  lasting?: boolean
  lowest?: number
  /** Rest owed: its length in seconds and the unit in which it is counted. */
  seconds?: number
  unit?: number
  /** The step of the same creature whose facts this one replaces. */
  retracts?: number
  /** The fact that an amendment changes, or the game session that a journal describes. */
  about?: number
  changes?: Amendment
  /** What an added entry is, and when it happened if that was before the records began. */
  as?: AddedKind
  when?: string
  side?: BodySide
  /** A character's standing at the end of a game session. */
  xp?: number
  san?: number
}

/** One thing that happened, in the words of the time: later rules never rewrite it. */
export interface Fact {
  kind: FactKind
  text: string
  /** The sum behind it. */
  detail?: string
  /** The rule that it follows. */
  topic?: string
  /** Game time. */
  at: number
  session: number
  creature?: number
  /** The creature's name and numbers just after it. */
  name?: string
  hp?: number
  maxHp?: number
  threshold?: number
  /** Which of the creature's incidents it belongs to, counting from 1. */
  incident?: number
  /** Which of the creature's steps with dice made it. */
  step?: number
  gmOnly?: boolean
  data?: FactData
}

export type FactDraft = Omit<Fact, 'at' | 'session'>
export type FactExtras = Pick<Fact, 'detail' | 'topic' | 'gmOnly' | 'data'>

export interface StoredFact extends Fact {
  id: number
  /** Milliseconds since 1970. */
  realTime: number
  /** A correction replaced it. */
  retracted?: boolean
}
