import { readFileSync, rmSync, statSync, truncateSync, writeFileSync } from 'node:fs'
import Database from 'better-sqlite3'
import { overwrite } from './desk'

function withSql<Value>(path: string, job: (db: Database.Database) => Value) {
  const db = new Database(path)
  const value = job(db)
  db.close()
  return value
}

const running = (sql: string) => (path: string) => void withSql(path, (db) => db.exec(sql))

/** Ruins a page that opening the campaign never reads. */
export function ruinPage(path: string) {
  const page = withSql(path, (db) =>
    db.prepare("SELECT rootpage FROM sqlite_schema WHERE name = 'fact_by_creature'").pluck().get(),
  )
  overwrite(path, (Number(page) - 1) * 4096, Buffer.alloc(4096, 0xab))
}

/** Ways to make a closed campaign unusable, each with the sentence that refuses it. */
export const SPOILERS: [string, (path: string) => void, RegExp][] = [
  ['text', (path) => writeFileSync(path, 'Dear diary'), /is not a Brink campaign/],
  ['empty', (path) => truncateSync(path), /is empty/],
  [
    "another program's database",
    (path) => {
      rmSync(path)
      running('PRAGMA journal_mode = WAL; CREATE TABLE song (title)')(path)
    },
    /is not a Brink campaign/,
  ],
  ['newer', running('PRAGMA user_version = 999'), /from a newer Brink/],
  ['cut in its header', (path) => truncateSync(path, 40), /is cut short/],
  ['cut in half', (path) => truncateSync(path, statSync(path).size / 2), /is cut short/],
  ['short of one byte', (path) => truncateSync(path, statSync(path).size - 1), /is cut short/],
  ['with a ruined page', ruinPage, /is damaged/],
  [
    'with ruined state',
    (path) =>
      writeFileSync(
        path,
        readFileSync(path, 'latin1')
          .replaceAll('"progress"', '"prugress"')
          .replaceAll('{"clock"', '{"clock_'),
        'latin1',
      ),
    /is damaged/,
  ],
  [
    'with a creature of the wrong shape',
    running(`UPDATE state SET json = '{"id":1}' WHERE key = 'creatures/1'`),
    /is damaged/,
  ],
  ['with a garbled undo step', running(`UPDATE action SET patches = '[[' WHERE id = 1`), /is damaged/],
  ['without a table', running('DROP TABLE action'), /is damaged/],
]
