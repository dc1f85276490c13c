import { createHash } from 'node:crypto'
import { existsSync, readFileSync } from 'node:fs'
import { mkdir, open, rm, writeFile } from 'node:fs/promises'
import { join, parse } from 'node:path'
import { withDatabase, type Connection } from './database'
import { checkCopy } from './integrity'
import { DRAFT_EXTENSION, EXTENSION, fileStem, namesIn, writeNewFile } from './new-file'
import { expired } from './rotation'
import { StateTable } from './state'

export interface Shelved {
  path: string
  takenAt: number
  /** Tells apart the campaigns that have had the same path. */
  lineage: string
  beforeUpgrade: boolean
}

const ORIGIN_FILE = 'origin.txt'
const NAME = /^(\d{4}-\d\d-\d\dT\d\d)\.(\d\d)\.(\d\d\.\d{3}Z) (\w+)( before upgrade)?\.brink$/

/** About half a millisecond of copying. */
const PAGES_A_STEP = 64

/** The real time of a campaign's first fact. */
export const lineageOf = (db: Connection): string =>
  (db.prepare<[], number>('SELECT abs(real_time) FROM fact ORDER BY id LIMIT 1').pluck().get() ?? 0).toString(
    36,
  )

/** Copies a database in steps between which play goes on. SQLite carries that play into the copy. */
export async function copyGently(db: Connection, draft: string): Promise<void> {
  const file = await open(draft, 'r+')
  let flushing: Promise<unknown> | undefined
  try {
    await db.backup(draft, {
      progress() {
        // The last step flushes on this thread, so leave it as little as can be.
        flushing ??= file.datasync().then(
          () => (flushing = undefined),
          () => undefined,
        )
        return PAGES_A_STEP
      },
    })
  } finally {
    await file.close()
  }
}

/** The backups of one campaign file, in a folder of their own. */
export class Shelf {
  readonly folder: string

  constructor(
    root: string,
    /** The campaign file's path. It names the shelf, since a damaged file can say nothing of itself. */
    readonly origin: string,
  ) {
    const digest = createHash('sha256').update(origin).digest('hex').slice(0, 8)
    this.folder = join(root, `${fileStem(parse(origin).name)} ${digest}`)
  }

  static all(root: string): Shelf[] {
    return namesIn(root)
      .map((name) => join(root, name, ORIGIN_FILE))
      .filter((file) => existsSync(file))
      .map((file) => new Shelf(root, readFileSync(file, 'utf8')))
  }

  /** Newest first. */
  get backups(): Shelved[] {
    return namesIn(this.folder)
      .flatMap((name) => {
        const [, hour, minute, second, lineage, upgrade] = NAME.exec(name) ?? []
        const takenAt = Date.parse(`${hour}:${minute}:${second}`)
        return lineage && takenAt
          ? { path: join(this.folder, name), takenAt, lineage, beforeUpgrade: !!upgrade }
          : []
      })
      .sort((a, b) => b.takenAt - a.takenAt)
  }

  /** The newest backup that is still whole, of one lineage or of any. */
  async latestGood(lineage?: string): Promise<Shelved | undefined> {
    for (const backup of this.backups) {
      if (lineage !== undefined && backup.lineage !== lineage) continue
      if (
        await verify(backup.path).then(
          () => true,
          () => false,
        )
      )
        return backup
    }
    return undefined
  }

  /** A backup appears only once it is verified, and only then are older ones let go. */
  async add(wanted: Omit<Shelved, 'path'>, write: (draft: string) => unknown): Promise<void> {
    // The computer's clock may have been set back.
    const takenAt = Math.max(wanted.takenAt, (this.backups[0]?.takenAt ?? 0) + 1)
    const time = new Date(takenAt).toISOString().replaceAll(':', '.')
    const name = `${time} ${wanted.lineage}${wanted.beforeUpgrade ? ' before upgrade' : ''}${EXTENSION}`
    await mkdir(this.folder, { recursive: true })
    await writeFile(join(this.folder, ORIGIN_FILE), this.origin)
    await writeNewFile(join(this.folder, name), async (draft) => {
      await write(draft)
      await (wanted.beforeUpgrade ? checkCopy : verify)(draft)
    })
    const rotating = this.backups.filter(
      ({ lineage, beforeUpgrade }) => lineage === wanted.lineage && !beforeUpgrade,
    )
    const abandoned = namesIn(this.folder).filter((file) => file.includes(DRAFT_EXTENSION))
    for (const path of [
      ...expired(rotating).map((old) => old.path),
      ...abandoned.map((file) => join(this.folder, file)),
    ])
      await rm(path, { force: true })
  }
}

async function verify(path: string): Promise<void> {
  await checkCopy(path)
  withDatabase(path, true, (db) => new StateTable(db).read())
}
