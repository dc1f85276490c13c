import { copyFile } from 'node:fs/promises'
import { dirname, resolve } from 'node:path'
import type { Backup, Holdings } from '../../src/contract/app'
import { Refusal, refuse } from '../../src/engine/refusal'
import { withDatabase } from '../store/database'
import { explainOpening } from '../store/failures'
import { screenFile } from '../store/header'
import { holdingsOf } from '../store/inspect'
import { checkCopy } from '../store/integrity'
import { freePath, writeNewFile } from '../store/new-file'
import { MIGRATIONS } from '../store/schema'
import { Shelf, type Shelved } from '../store/shelf'
import type { Context } from './context'

const shelfRoot = ({ options }: Context): string => resolve(options.dataFolder, 'backups')

export const shelfOf = (context: Context, path: string): Shelf => new Shelf(shelfRoot(context), path)

export const isBackup = (context: Context, path: string): boolean =>
  dirname(dirname(path)) === shelfRoot(context)

function holdingsAt(path: string): Holdings | undefined {
  try {
    return withDatabase(path, true, holdingsOf)
  } catch {
    return undefined
  }
}

const describe = ({ path, takenAt, beforeUpgrade }: Shelved): Backup => ({
  path,
  takenAt,
  beforeUpgrade,
  holds: holdingsAt(path),
})

export const listBackups = (context: Context, path: string): Backup[] =>
  shelfOf(context, path).backups.map(describe)

/** The files that have backups, the most lately backed up first. */
export function backedUpFiles(context: Context): string[] {
  return Shelf.all(shelfRoot(context))
    .flatMap(({ origin, backups: [latest] }) => (latest ? { origin, at: latest.takenAt } : []))
    .sort((a, b) => b.at - a.at)
    .map(({ origin }) => origin)
}

/** Refuses a file that cannot be opened. If it is gone or ruined, its latest good backup is offered. */
export async function refuseWithBackup(context: Context, path: string, error: unknown): Promise<never> {
  try {
    explainOpening(error, path)
  } catch (refusal) {
    if (!(refusal instanceof Refusal) || !['damaged', 'foreign', 'missing'].includes(refusal.code))
      throw refusal
    const backup = await shelfOf(context, path).latestGood()
    if (!backup) throw refusal
    context.setTrouble({ kind: 'unopened', path, message: refusal.message, backup: describe(backup) })
    refuse(`${refusal.message.slice(0, -1)}; its latest good backup is ${backup.path}.`, 'restorable')
  }
}

/** Copies a backup to a new campaign file, and gives its path. The backup, and the file that it was made from, stay as they are. */
export async function restoreBackup(context: Context, backup: string): Promise<string> {
  if (!isBackup(context, backup)) refuse(`${backup} is not one of Brink’s backups.`)
  try {
    screenFile(backup, (context.options.migrations ?? MIGRATIONS).length)
    await checkCopy(backup)
  } catch (error) {
    explainOpening(error, backup)
  }
  const name = holdingsAt(backup)?.name ?? 'Campaign'
  const path = freePath(context.options.campaignFolder, name, ' (restored)')
  await writeNewFile(path, (draft) => copyFile(backup, draft))
  return path
}
