import type { FactKind, StoredFact } from '../engine/facts'

export type HpRow = [id: number, session: number, hp: number, maxHp: number, threshold: number, gmOnly: 0 | 1]

export interface FactSearch {
  /** Ids from `from` up to, but not including, `before`. */
  from: number
  before: number
  /** Every word must begin a word of the fact. */
  words: string[]
  kinds?: readonly FactKind[]
  creature?: number
  limit: number
}

/** A campaign's facts, without the retracted ones. Lists come oldest first, except from `search`. */
export interface Archive {
  fact(id: number): StoredFact | undefined
  between(from: number, before: number): StoredFact[]
  /** Only for the rarer kinds, which the store indexes. The deaths of extras are left out. */
  landmarks(kind: FactKind, creature?: number): StoredFact[]
  /** Every creature that has had an incident. */
  patients(): number[]
  incident(creature: number, incident: number): StoredFact[]
  /** A creature's last few facts before an id that belong to no incident. */
  leadUp(creature: number, before: number): StoredFact[]
  /** The last thing said of any encounter before an id. */
  encounterBefore(id: number): StoredFact | undefined
  /** The first blow or fight in a range of ids. */
  firstPlay(from: number, before: number): StoredFact | undefined
  hpLine(creature: number): HpRow[]
  search(search: FactSearch): StoredFact[]
}

export const NO_END = Number.MAX_SAFE_INTEGER
