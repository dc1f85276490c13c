import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { z } from 'zod'
import type { RecentCampaign } from '../../src/contract/app'
import type { ServiceOptions } from './context'

const MOST = 10

const listSchema = z.array(
  z.object({ path: z.string(), name: z.string(), rules: z.string(), session: z.int(), openedAt: z.int() }),
)
type Entry = z.infer<typeof listSchema>[number]

/** The campaigns last opened. It is a convenience, so trouble with its file never stops anything. */
export class RecentList {
  private readonly file: string

  constructor(private readonly options: ServiceOptions) {
    this.file = join(options.dataFolder, 'recent.json')
  }

  private read(): Entry[] {
    try {
      return listSchema.parse(JSON.parse(readFileSync(this.file, 'utf8')))
    } catch {
      return []
    }
  }

  private write(entries: Entry[]): void {
    if (this.options.scratch) return
    const draft = `${this.file}.${process.pid}`
    try {
      mkdirSync(this.options.dataFolder, { recursive: true })
      writeFileSync(draft, JSON.stringify(entries.slice(0, MOST)))
      renameSync(draft, this.file)
    } catch {
      // The list stays as it was.
    }
  }

  get campaigns(): RecentCampaign[] {
    return this.read().map((entry) => ({ ...entry, missing: !existsSync(entry.path) }))
  }

  add(entry: Entry): void {
    this.write([entry, ...this.read().filter(({ path }) => path !== entry.path)])
  }

  forget(forgotten: string): void {
    this.write(this.read().filter(({ path }) => path !== forgotten))
  }
}
