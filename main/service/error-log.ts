import { appendFileSync, mkdirSync, renameSync, statSync } from 'node:fs'
import { join } from 'node:path'
import { inspect } from 'node:util'

const MOST_BYTES = 2 ** 20

/** Adds to the local log, which is never sent anywhere. Returns its path, or nothing if it cannot be written. */
export function logError(dataFolder: string, where: string, error: unknown): string | undefined {
  const path = join(dataFolder, 'errors.log')
  const details = typeof error === 'string' ? error : inspect(error)
  try {
    mkdirSync(dataFolder, { recursive: true })
    if ((statSync(path, { throwIfNoEntry: false })?.size ?? 0) > MOST_BYTES)
      renameSync(path, join(dataFolder, 'errors.old.log'))
    appendFileSync(path, `${new Date().toISOString()} ${where}: ${details.replaceAll('\n', '\n  ')}\n`)
    return path
  } catch {
    return undefined
  }
}
