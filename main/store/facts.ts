import type { Statement } from 'better-sqlite3'
import type { FactData, StoredFact } from '../../src/engine/facts'
import type { Connection } from './database'

const COLUMNS =
  'id, at, real_time AS realTime, session, kind, creature, name, incident, step, hp, max_hp AS maxHp, threshold, ' +
  'gm_only AS gmOnly, retracted, text, detail, topic, data'

type Row = Record<string, string | number | null>

function factOf({ gmOnly, retracted, data, ...row }: Row): StoredFact {
  const fact: Record<string, unknown> = {}
  for (const key in row) if (row[key] !== null) fact[key] = row[key]
  if (gmOnly) fact.gmOnly = true
  if (retracted) fact.retracted = true
  if (typeof data === 'string') fact.data = JSON.parse(data) as FactData
  return fact as unknown as StoredFact
}

export class FactTable {
  private readonly selections = new Map<string, Statement<unknown[], Row>>()
  private readonly insertion: Statement
  private readonly deletion: Statement
  private readonly highest: Statement<[], number>

  constructor(private readonly db: Connection) {
    this.insertion = db.prepare(
      `INSERT INTO fact (id, at, real_time, session, kind, creature, name, incident, step, hp, max_hp, threshold,
         gm_only, text, detail, topic, data) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)`,
    )
    this.deletion = db.prepare('DELETE FROM fact WHERE id >= ?')
    this.highest = db.prepare<[], number>('SELECT coalesce(max(id), 0) FROM fact').pluck()
  }

  get nextId(): number {
    return (this.highest.get() ?? 0) + 1
  }

  /** `clause` follows "FROM fact". It is Brink's own SQL; every value is bound. */
  select(clause: string, ...values: unknown[]): StoredFact[] {
    const statement =
      this.selections.get(clause) ?? this.db.prepare<unknown[], Row>(`SELECT ${COLUMNS} FROM fact ${clause}`)
    this.selections.set(clause, statement)
    return statement.all(...values).map(factOf)
  }

  /** Up to `count` facts before an id, oldest first. */
  before(id: number, count: number): StoredFact[] {
    return this.select('WHERE id < ? ORDER BY id DESC LIMIT ?', id, count).reverse()
  }

  insert(facts: readonly StoredFact[]): void {
    for (const fact of facts) {
      const {
        id,
        at,
        realTime,
        session,
        kind,
        creature,
        name,
        incident,
        step,
        hp,
        maxHp,
        threshold,
        text,
        detail,
        topic,
      } = fact
      const data = fact.data && JSON.stringify(fact.data)
      this.insertion.run(
        id,
        at,
        realTime,
        session,
        kind,
        creature,
        name,
        incident,
        step,
        hp,
        maxHp,
        threshold,
        fact.gmOnly ? 1 : 0,
        text,
        detail,
        topic,
        data,
      )
    }
  }

  /** Removes the facts from an id on, and returns them. */
  takeFrom(id: number): StoredFact[] {
    const facts = this.select('WHERE id >= ? ORDER BY id', id)
    this.deletion.run(id)
    return facts
  }
}
