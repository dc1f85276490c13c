import Database from 'better-sqlite3'
import { refuse } from '../../src/engine/refusal'
import { APPLICATION_ID, MIGRATIONS } from './schema'

export type Connection = Database.Database

export const IN_MEMORY = ':memory:'

function configure(db: Connection): void {
  db.pragma('locking_mode = EXCLUSIVE')
  db.pragma('journal_mode = DELETE')
  db.pragma('synchronous = EXTRA')
  db.pragma('fullfsync = ON')
}

function migrate(db: Connection): void {
  db.transaction(() => {
    const version = db.pragma('user_version', { simple: true }) as number
    if (version === MIGRATIONS.length) return
    for (const migration of MIGRATIONS.slice(version)) db.exec(migration)
    db.pragma(`application_id = ${APPLICATION_ID}`)
    db.pragma(`user_version = ${MIGRATIONS.length}`)
  }).exclusive()
}

export function createDatabase(path: string): Connection {
  const db = new Database(path)
  configure(db)
  migrate(db)
  return db
}

export function openDatabase(path: string): Connection {
  const db = new Database(path, { fileMustExist: true, timeout: 200 })
  try {
    if (db.pragma('application_id', { simple: true }) !== APPLICATION_ID)
      refuse(`${path} is not a Brink campaign.`)
    if ((db.pragma('user_version', { simple: true }) as number) > MIGRATIONS.length)
      refuse(`${path} is from a newer Brink.`)
    configure(db)
    migrate(db)
    return db
  } catch (error) {
    db.close()
    throw error
  }
}
