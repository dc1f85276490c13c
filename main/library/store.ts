import { mkdirSync } from 'node:fs'
import { dirname } from 'node:path'
import Database from 'better-sqlite3'
import type { CreatureInput } from '../../src/contract/creature'
import type { LibraryEntry } from '../../src/contract/library'
import { refuse } from '../../src/engine/refusal'
import { IMPORT_LIMITS } from '../../src/import/limits'
import { entryOf, parseSaved, serialise, type Saved } from './saved'

const APPLICATION_ID = 0x42724c62
const VERSION = 1
const STEPS_KEPT = 100

/** `other` is an entry's data on the far side of a step, so undo and redo are the same swap. */
const SCHEMA = `
  CREATE TABLE entries (id INTEGER PRIMARY KEY AUTOINCREMENT, line TEXT NOT NULL, data TEXT NOT NULL) STRICT;
  CREATE TABLE steps (id INTEGER PRIMARY KEY, label TEXT NOT NULL, undone INTEGER NOT NULL DEFAULT 0) STRICT;
  CREATE TABLE changes (
    step INTEGER NOT NULL REFERENCES steps ON DELETE CASCADE,
    entry INTEGER NOT NULL,
    other TEXT,
    PRIMARY KEY (step, entry)
  ) STRICT;
  PRAGMA application_id = ${APPLICATION_ID};
  PRAGMA user_version = ${VERSION};`

/** Adds (no id), replaces, or deletes (no `saved`) an entry. */
export interface Change {
  id?: number
  saved?: Saved
}

interface Step {
  id: number
  label: string
}

const byName = new Intl.Collator('en', { numeric: true, sensitivity: 'base' })

/** The library's file. Several Brinks may have it open at once. */
export class LibraryStore {
  readonly #db: Database.Database
  readonly #statements = new Map<string, Database.Statement>()
  #list?: { version: unknown; entries: LibraryEntry[] }

  constructor(path: string, starters: () => CreatureInput[]) {
    mkdirSync(dirname(path), { recursive: true })
    this.#db = new Database(path, { timeout: 2000 })
    try {
      this.#db.exec('PRAGMA trusted_schema = OFF; PRAGMA synchronous = EXTRA; PRAGMA fullfsync = ON')
      this.transaction(() => this.#prepare(path, starters))
    } catch (error) {
      this.#db.close()
      if (error instanceof Database.SqliteError && /NOTADB|CORRUPT/.test(error.code))
        refuse(`The library ${path} is damaged. Move it away, and Brink will start a new one.`)
      throw error
    }
  }

  #prepare(path: string, starters: () => CreatureInput[]): void {
    if (this.#value('SELECT count(*) FROM sqlite_schema') === 0) {
      this.#db.exec(SCHEMA)
      for (const creature of starters()) this.#write(null, { creature })
    } else if (this.#value('PRAGMA application_id') !== APPLICATION_ID)
      refuse(`${path} is not a Brink library.`)
    else if (this.#value('PRAGMA user_version') !== VERSION)
      refuse(`The library ${path} was written by a newer Brink. Update Brink to use it.`)
  }

  #sql(text: string): Database.Statement {
    const statement = this.#statements.get(text) ?? this.#db.prepare(text)
    this.#statements.set(text, statement)
    return statement
  }

  #value(text: string, ...values: unknown[]): unknown {
    return this.#sql(text)
      .pluck()
      .get(...values)
  }

  #data(id: number): string | null {
    return (this.#value('SELECT data FROM entries WHERE id = ?', id) as string | undefined) ?? null
  }

  #write(id: number | null, saved: Saved | undefined): number {
    this.#list = undefined
    const { lastInsertRowid } = saved
      ? this.#sql('INSERT OR REPLACE INTO entries VALUES (?, ?, ?)').run(
          id,
          JSON.stringify(entryOf(saved)),
          serialise(saved),
        )
      : this.#sql('DELETE FROM entries WHERE id = ?').run(id)
    return id ?? Number(lastInsertRowid)
  }

  /** Whatever the job throws, the library is as it was. */
  transaction<Value>(job: () => Value): Value {
    try {
      return this.#db.transaction(job).immediate()
    } catch (error) {
      this.#list = undefined
      throw error
    }
  }

  /** Every entry, by name. */
  list(): LibraryEntry[] {
    const version = this.#value('PRAGMA data_version')
    if (!this.#list || this.#list.version !== version) {
      const rows = this.#sql('SELECT id, line FROM entries').all() as { id: number; line: string }[]
      const entries = rows.map(({ id, line }) => ({ ...(JSON.parse(line) as LibraryEntry), id }))
      this.#list = { version, entries: entries.sort((a, b) => byName.compare(a.name, b.name)) }
    }
    return this.#list.entries
  }

  get(id: number): Saved {
    return parseSaved(this.#data(id) ?? refuse('That is no longer in the library.'))
  }

  holds(id: number, saved: Saved): boolean {
    return this.#data(id) === serialise(saved)
  }

  /** Makes the changes as one undo step, and gives their entries' ids. */
  apply(label: string, changes: Change[]): number[] {
    if (changes.length === 0) return []
    return this.transaction(() => {
      this.#sql('DELETE FROM steps WHERE undone').run()
      const step = Number(this.#sql('INSERT INTO steps (label) VALUES (?)').run(label).lastInsertRowid)
      this.#sql('DELETE FROM steps WHERE id <= ?').run(step - STEPS_KEPT)
      const ids = changes.map(({ id, saved }) => {
        const before = id === undefined ? null : this.#data(id)
        const entry = this.#write(id ?? null, saved)
        this.#sql('INSERT OR IGNORE INTO changes VALUES (?, ?, ?)').run(step, entry, before)
        return entry
      })
      if (Number(this.#value('SELECT count(*) FROM entries')) > IMPORT_LIMITS.library)
        refuse(`The library holds at most ${IMPORT_LIMITS.library} creatures and parties.`)
      return ids
    })
  }

  /** The step that undo or redo would take. */
  next(direction: 'undo' | 'redo'): Step | undefined {
    const which = direction === 'undo' ? 'NOT undone ORDER BY id DESC' : 'undone ORDER BY id'
    return this.#sql(`SELECT id, label FROM steps WHERE ${which} LIMIT 1`).get() as Step | undefined
  }

  /** Undoes or redoes one step, and gives its label. */
  travel(direction: 'undo' | 'redo'): string {
    return this.transaction(() => {
      const step = this.next(direction) ?? refuse(`There is nothing to ${direction} in the library.`)
      const changes = this.#sql('SELECT entry, other FROM changes WHERE step = ?').all(step.id)
      for (const { entry, other } of changes as { entry: number; other: string | null }[]) {
        this.#sql('UPDATE changes SET other = ? WHERE step = ? AND entry = ?').run(
          this.#data(entry),
          step.id,
          entry,
        )
        this.#write(entry, other === null ? undefined : parseSaved(other))
      }
      this.#sql('UPDATE steps SET undone = NOT undone WHERE id = ?').run(step.id)
      return step.label
    })
  }

  close(): void {
    this.#db.close()
  }
}
