import { randomUUID } from 'node:crypto'
import {
  closeSync,
  existsSync,
  fsyncSync,
  linkSync,
  mkdirSync,
  openSync,
  readdirSync,
  renameSync,
  rmSync,
} from 'node:fs'
import { dirname, join } from 'node:path'
import { refuse } from '../../src/engine/refusal'
import type { Connection } from './database'
import { explainWriting } from './failures'

export const EXTENSION = '.brink'
export const DRAFT_EXTENSION = '.partial'

/** Fifty characters of four bytes each still fit every file system, with a number and "-journal". */
const STEM_LENGTH = 50

/** A campaign's name as a file name that Windows, macOS and Linux all accept. */
export function fileStem(name: string): string {
  const plain = Array.from(name.replace(/[\p{C}<>:"/\\|?*\s]+/gu, ' '))
    .slice(0, STEM_LENGTH)
    .join('')
    .replace(/^[. -]+|[. ]+$/g, '')
  return /^(con|prn|aux|nul|com\d|lpt\d) *(\.|$)/i.test(plain) ? `The ${plain}` : plain || 'Campaign'
}

/** A path in the folder that nothing has taken: "Name.brink", then "Name 2.brink". */
export function freePath(folder: string, name: string, suffix = ''): string {
  for (let number = 1; ; number++) {
    const path = join(folder, `${fileStem(name)}${suffix}${number > 1 ? ` ${number}` : ''}${EXTENSION}`)
    if (!existsSync(path)) return path
  }
}

/** A folder that cannot be read holds nothing. */
export const namesIn = (folder: string): string[] => {
  try {
    return readdirSync(folder)
  } catch {
    return []
  }
}

export function refuseIfTaken(path: string): void {
  if (existsSync(path)) refuse(`${path} already exists, and Brink never overwrites a file.`, 'exists')
}

function flush(path: string, mode: string): void {
  const descriptor = openSync(path, mode)
  try {
    fsyncSync(descriptor)
  } finally {
    closeSync(descriptor)
  }
}

function publish(draft: string, path: string): void {
  refuseIfTaken(path)
  // The journal of a deleted namesake would be played back into the new file.
  rmSync(`${path}-journal`, { force: true })
  try {
    // Unlike a rename, a link cannot replace what has appeared meanwhile.
    linkSync(draft, path)
  } catch {
    // A USB stick's file system has no links.
    refuseIfTaken(path)
    renameSync(draft, path)
  }
  try {
    flush(dirname(path), 'r')
  } catch {
    // Windows and some network drives cannot flush a folder.
  }
}

/** Makes a file appear whole or not at all. `write` fills a draft, which then takes the name. */
export async function writeNewFile(path: string, write: (draft: string) => unknown): Promise<void> {
  refuseIfTaken(path)
  const draft = join(dirname(path), `.${randomUUID()}${DRAFT_EXTENSION}`)
  try {
    mkdirSync(dirname(path), { recursive: true })
    closeSync(openSync(draft, 'wx'))
    await write(draft)
    flush(draft, 'r+')
    publish(draft, path)
  } catch (error) {
    explainWriting(error, path)
  } finally {
    for (const file of [draft, `${draft}-journal`]) if (existsSync(file)) rmSync(file)
  }
}

export function copyDatabase(db: Connection, to: string): void {
  db.prepare('VACUUM INTO ?').run(to)
}
