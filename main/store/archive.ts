import type { Statement } from 'better-sqlite3'
import type { FactKind, StoredFact } from '../../src/engine/facts'
import type { Archive, FactSearch, HpRow } from '../../src/records/archive'
import type { CampaignStore } from '.'
import { IS_LANDMARK, MOVES_HP } from './schema'

const LANDMARKS = `INDEXED BY landmark WHERE ${IS_LANDMARK} AND NOT retracted`
const NOT_AN_EXTRA = "(kind <> 'death' OR incident IS NOT NULL)"

/** Each word as the start of a word, and as nothing but text to FTS5. */
const matchOf = (words: string[]): string =>
  words.map((word) => `"${word.replaceAll('"', '""').replaceAll('\0', ' ')}"*`).join(' ')

/** The records' queries on a campaign file. */
export class StoredArchive implements Archive {
  private readonly hpRows: Statement<[number], HpRow>
  private readonly lifetime: Statement<[number], { first: number; last: number }>
  private readonly fallen: Statement<[], number>

  constructor(private readonly store: CampaignStore) {
    this.hpRows = store.db
      .prepare<[number], HpRow>(
        `SELECT id, session, hp, max_hp, threshold, gm_only FROM fact INDEXED BY hp_line
         WHERE ${MOVES_HP} AND creature = ? AND NOT retracted ORDER BY id`,
      )
      .raw()
    this.lifetime = store.db.prepare(
      'SELECT coalesce(min(id), 0) AS first, coalesce(max(id), 0) AS last FROM fact WHERE creature = ?',
    )
    this.fallen = store.db
      .prepare<[], number>(
        `SELECT DISTINCT creature FROM fact INDEXED BY landmark
         WHERE ${IS_LANDMARK} AND kind IN ('fall', 'death') AND incident IS NOT NULL`,
      )
      .pluck()
  }

  private where(clause: string, ...values: unknown[]): StoredFact[] {
    return this.store.facts.select(`WHERE NOT retracted AND ${clause}`, ...values)
  }

  fact(id: number): StoredFact | undefined {
    return this.where('id = ?', id)[0]
  }

  between(from: number, before: number): StoredFact[] {
    return this.where('id >= ? AND id < ? ORDER BY id', from, before)
  }

  landmarks(kind: FactKind, creature?: number): StoredFact[] {
    const whose = creature === undefined ? [] : [creature]
    const clause = `${LANDMARKS} AND kind = ? ${whose.length > 0 ? 'AND creature = ?' : ''} AND ${NOT_AN_EXTRA} ORDER BY id`
    return this.store.facts.select(clause, kind, ...whose)
  }

  patients(): number[] {
    return this.fallen.all()
  }

  incident(creature: number, incident: number): StoredFact[] {
    return this.where('creature = ? AND incident = ? ORDER BY id', creature, incident)
  }

  leadUp(creature: number, before: number): StoredFact[] {
    return this.where(
      'creature = ? AND incident IS NULL AND id < ? ORDER BY id DESC LIMIT 8',
      creature,
      before,
    ).reverse()
  }

  encounterBefore(id: number): StoredFact | undefined {
    const clause = `${LANDMARKS} AND kind = 'encounter' AND creature IS NULL AND incident IS NULL AND id < ?`
    return this.store.facts.select(`${clause} ORDER BY id DESC LIMIT 1`, id)[0]
  }

  firstPlay(from: number, before: number): StoredFact | undefined {
    return this.where(
      "id >= ? AND id < ? AND kind IN ('damage', 'encounter') ORDER BY id LIMIT 1",
      from,
      before,
    )[0]
  }

  hpLine(creature: number): HpRow[] {
    return this.hpRows.all(creature)
  }

  search({ from, before, words, kinds, creature, limit }: FactSearch): StoredFact[] {
    const indexed = words.length > 0
    const { first = from, last = before } = (creature && this.lifetime.get(creature)) || {}
    const id = indexed ? 'fact_words.rowid' : 'id'
    // FTS5 narrows by rowid only for integers, and a JavaScript number is bound as a real.
    const values = {
      from: BigInt(Math.max(from, first)),
      before: BigInt(Math.min(before, last + 1)),
      limit,
      creature,
      match: matchOf(words),
      kinds: JSON.stringify(kinds),
    }
    const conditions = [
      `${id} >= :from AND ${id} < :before AND NOT retracted AND kind <> 'round'`,
      indexed && 'fact_words MATCH :match',
      kinds && 'kind IN (SELECT value FROM json_each(:kinds))',
      // The plus keeps SQLite reading backwards by id, rather than sorting all of a creature's facts.
      creature !== undefined && '+creature = :creature',
    ]
    const join = indexed ? 'JOIN fact_words ON fact_words.rowid = fact.id' : ''
    return this.store.facts.select(
      `${join} WHERE ${conditions.filter(Boolean).join(' AND ')} ORDER BY ${id} DESC LIMIT :limit`,
      values,
    )
  }
}
