import type { Statement } from 'better-sqlite3'
import type { StoredFact } from '../../src/engine/facts'
import type { Connection } from './database'
import { parseStored } from './failures'

const COLUMNS =
  'id, at, real_time AS realTime, session, kind, creature, name, incident, step, hp, max_hp AS maxHp, threshold, ' +
  'gm_only AS gmOnly, retracted, text, detail, topic, data'

type Row = Record<string, string | number | null>

function factOf({ gmOnly, retracted, data, ...row }: Row): StoredFact {
  const fact: Record<string, unknown> = {}
  for (const key in row) if (row[key] !== null) fact[key] = row[key]
  if (gmOnly) fact.gmOnly = true
  if (retracted) fact.retracted = true
  if (typeof data === 'string') fact.data = parseStored(data)
  return fact as unknown as StoredFact
}

const ROWS_AT_ONCE = 32

// prettier-ignore
const WRITTEN = [
  'id', 'at', 'real_time', 'session', 'kind', 'creature', 'name', 'incident', 'step',
  'hp', 'max_hp', 'threshold', 'gm_only', 'text', 'detail', 'topic', 'data',
]

// prettier-ignore
const rowOf = (fact: StoredFact): unknown[] => [
  fact.id, fact.at, fact.realTime, fact.session, fact.kind, fact.creature, fact.name, fact.incident, fact.step,
  fact.hp, fact.maxHp, fact.threshold, fact.gmOnly ? 1 : 0, fact.text, fact.detail, fact.topic,
  fact.data && JSON.stringify(fact.data),
]

export class FactTable {
  private readonly selections = new Map<string, Statement<unknown[], Row>>()
  private readonly insertions: Statement[] = []
  private readonly deletion: Statement
  private readonly highest: Statement<[], number>

  constructor(private readonly db: Connection) {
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

  /** Many rows to a statement, because the word index is rewritten after each. */
  insert(facts: readonly StoredFact[]): void {
    for (let from = 0; from < facts.length; from += ROWS_AT_ONCE) {
      const rows = facts.slice(from, from + ROWS_AT_ONCE)
      const insertion = (this.insertions[rows.length] ??= this.db.prepare(
        `INSERT INTO fact (${WRITTEN.join()}) VALUES ${rows.map(() => `(${WRITTEN.map(() => '?').join()})`).join()}`,
      ))
      const values: unknown[] = []
      for (const fact of rows) values.push(...rowOf(fact))
      insertion.run(values)
    }
  }

  /** Removes the facts from an id on, and returns them. */
  takeFrom(id: number): StoredFact[] {
    const facts = this.select('WHERE id >= ? ORDER BY id', id)
    this.deletion.run(id)
    return facts
  }
}
