import { once } from 'node:events'
import { createRequire } from 'node:module'
import { Worker } from 'node:worker_threads'
import { withDatabase, type Connection } from './database'
import { Damage } from './failures'

/** Each query answers "ok". The quick check leaves out whether indexes agree with their tables. */
const CHECKS = { quick: 'PRAGMA quick_check(1)', full: 'PRAGMA integrity_check(1)' }
type Depth = keyof typeof CHECKS

export function check(db: Connection, depth: Depth): void {
  const answer = db.prepare<[], string>(CHECKS[depth]).pluck().get()
  if (answer !== 'ok') throw new Damage(answer)
}

/** Small enough to be given as text, so that it runs alike from the sources and from the bundle. */
const CHECKER = `
  const { parentPort, workerData: { driver, path, query } } = require('node:worker_threads')
  const db = new (require(driver))(path, { readonly: true, fileMustExist: true, timeout: 200 })
  let answer
  try {
    db.exec('PRAGMA trusted_schema = OFF; PRAGMA cell_size_check = ON')
    answer = db.prepare(query).pluck().get()
  } finally {
    db.close()
  }
  parentPort.postMessage(answer)`

/** Checks a file on another thread. False means only that `check` must settle it. */
export async function passesElsewhere(path: string, depth: Depth): Promise<boolean> {
  try {
    const driver = createRequire(import.meta.url).resolve('better-sqlite3')
    const workerData = { driver, path, query: CHECKS[depth] }
    const worker = new Worker(CHECKER, { eval: true, execArgv: [], workerData })
    const [answer] = (await Promise.race([once(worker, 'message'), once(worker, 'exit')])) as unknown[]
    return answer === 'ok'
  } catch {
    return false
  }
}

/** Checks a copy in full, without holding up play. */
export async function checkCopy(path: string): Promise<void> {
  if (!(await passesElsewhere(path, 'full'))) withDatabase(path, true, (db) => check(db, 'full'))
}
