import { truncateSync } from 'node:fs'
import type { Trouble } from '../../src/contract/app'
import type { Campaign } from '../../src/engine/campaign'
import { refuse } from '../../src/engine/refusal'
import type { CampaignStore, Stored } from '../store'
import type { CampaignFile } from '../store/campaign-file'
import { withDatabase } from '../store/database'
import { causeOf, codeOf } from '../store/failures'
import { checkCopy } from '../store/integrity'
import { copyDatabase, writeNewFile } from '../store/new-file'
import { Tail } from '../store/rescue'
import { copyGently, lineageOf, type Shelf } from '../store/shelf'
import { AutoBackup } from './auto-backup'

const WATCH_MS = 2000

const FATES = {
  missing: 'it has been moved, deleted or unplugged',
  replaced: 'another program has replaced it',
}

export interface KeeperEvents {
  trouble(trouble: Trouble | undefined): void
  log(error: unknown): void
  realTime(): number
}

/** Stands between a campaign and its file: it notices what befalls the file, and keeps the ways back. */
export class Keeper {
  /** What the disk holds. */
  state: Campaign
  /** While the file is being checked, nothing is written. */
  checking: Promise<void> | undefined
  /** Rejects if the file fails its check. */
  verified: Promise<void> = Promise.resolve()
  /** Why the file cannot be written. */
  private cause: string | undefined
  readonly backups: AutoBackup
  private tail: Tail
  private lineage: string
  /** The file's content is no longer this campaign's, or is not known to be. */
  private lost: string | undefined
  private backupFailure: string | undefined
  private watch: NodeJS.Timeout | undefined
  private isWhole = false

  constructor(
    readonly file: CampaignFile,
    private readonly store: CampaignStore,
    private readonly shelf: Shelf,
    private readonly events: KeeperEvents,
  ) {
    this.state = store.state.read()
    this.tail = new Tail(store.facts.nextId)
    this.lineage = lineageOf(store.db)
    this.backups = new AutoBackup(
      () => this.backUp(),
      (failure) => this.reportBackup(failure),
    )
  }

  /** Begins the watch, at once or when a check that is still running has passed. */
  start(check?: Promise<void>): void {
    if (check) {
      this.verified = check
      this.checking = check
        .then(
          () => this.start(),
          () => undefined,
        )
        .finally(() => (this.checking = undefined))
      return
    }
    this.isWhole = true
    this.watch = setInterval(() => this.look(), WATCH_MS).unref()
    this.backups.schedule()
    if (!this.file.isWritable) this.setCause('it or its folder is read-only')
  }

  get trouble(): Trouble | undefined {
    const { cause, backupFailure, file } = this
    const { path } = file
    if (cause) return { kind: 'unsaved', path, message: `${path} cannot be saved: ${cause}.` }
    return backupFailure ? { kind: 'unbacked', path, message: backupFailure } : undefined
  }

  isSound(): boolean {
    this.look()
    return this.cause === undefined
  }

  private setCause(cause: string | undefined): void {
    if (cause === this.cause) return
    this.cause = cause
    this.events.trouble(this.trouble)
  }

  /** Why the file at the path is no longer this campaign, if it is not. */
  private fault(): string | undefined {
    if (this.lost) return this.lost
    const { fate, db } = this.file
    if (fate !== 'touched') return fate === 'same' ? undefined : FATES[fate]
    // Copying over a file keeps its identity, so look at the disk itself, past SQLite's cache.
    db.pragma('shrink_memory')
    if (this.tail.matches(db, this.state)) this.file.remember()
    else this.lost = FATES.replaced
    return this.lost
  }

  private look(): void {
    if (!this.isWhole) return
    const fault = this.fault()
    if (fault ?? Object.values(FATES).includes(this.cause ?? '')) this.setCause(fault)
  }

  private fail(cause: string): never {
    this.setCause(cause)
    refuse(`That was not done, because the campaign’s file cannot be saved: ${cause}.`, 'storage')
  }

  /** Runs one transaction, unless it would go to a file that the GM could not find again. */
  save<Result extends Stored | undefined>(write: () => Result): Result {
    const fault = this.isWhole ? this.fault() : 'it has not passed its check'
    if (fault) this.fail(fault)
    let stored: Result
    try {
      stored = write()
    } catch (error) {
      const cause = causeOf(error)
      if (!cause) throw error
      this.events.log(error)
      this.recover(error, cause)
      this.fail(cause)
    }
    if (!stored) return stored
    this.file.remember()
    this.state = stored.state
    this.tail.follow(stored)
    if (this.lineage === '0') this.lineage = lineageOf(this.store.db)
    this.setCause(undefined)
    this.backups.changed()
    return stored
  }

  /** A commit that reports a failure may yet have reached the disk, and the screen must show what did. */
  private recover(error: unknown, cause: string): void {
    const { db, state, facts } = this.store
    const isIntact = this.tail.matches(db, this.state)
    this.file.remember()
    if (codeOf(error).startsWith('SQLITE_CORRUPT')) this.lost = cause
    if (isIntact || this.lost) return
    try {
      ;[this.state, this.tail] = [state.read(), new Tail(facts.nextId)]
    } catch {
      // The disk cannot even be read; memory is the best that there is.
    }
  }

  /** Copies the file if it can, and otherwise remakes it. Returns a sentence on anything that was lost. */
  private async rescue(draft: string): Promise<string | undefined> {
    const { state } = this
    try {
      copyDatabase(this.store.db, draft)
      if (withDatabase(draft, true, (copy) => this.tail.matches(copy, state))) {
        await checkCopy(draft)
        return undefined
      }
    } catch (error) {
      if (codeOf(error) === 'SQLITE_FULL' || !this.cause) throw error
    }
    truncateSync(draft)
    const backup = await this.shelf.latestGood(this.lineage)
    const missing = await this.tail.rebuild(draft, this.state, backup?.path)
    const records = missing > 0 ? `, and ${missing} older entries of the log are only in the old file` : ''
    return `The old file could not be read, so undo starts afresh${records}.`
  }

  async saveAs(path: string): Promise<string | undefined> {
    await this.checking
    this.look()
    let lost: string | undefined
    await writeNewFile(path, async (draft) => (lost = await this.rescue(draft)))
    return lost
  }

  private isShelved(): boolean {
    const [latest] = this.shelf.backups
    try {
      return (
        latest?.lineage === this.lineage &&
        withDatabase(latest.path, true, (db) => this.tail.matches(db, this.state))
      )
    } catch {
      return false
    }
  }

  private async backUp(): Promise<void> {
    await this.verified
    this.look()
    if (this.isShelved()) return
    const wanted = { takenAt: this.events.realTime(), lineage: this.lineage, beforeUpgrade: false }
    await this.shelf.add(wanted, (draft) =>
      this.cause ? this.rescue(draft) : copyGently(this.store.db, draft),
    )
  }

  private reportBackup(failure: unknown): void {
    if (failure) this.events.log(failure)
    const message = failure
      ? `Brink could not make a backup in ${this.shelf.folder}, and will try again.`
      : undefined
    if (message === this.backupFailure) return
    this.backupFailure = message
    this.events.trouble(this.trouble)
  }

  async close(): Promise<void> {
    await this.checking
    clearInterval(this.watch)
    this.look()
    await this.backups.close(this.lost !== undefined || (this.isWhole && this.file.fate !== 'same'))
    this.isWhole = false
    this.file.close()
  }
}
