import type { Choices, Preview } from '../../src/contract/library'
import type { Reply } from '../../src/contract/method'
import type { ColumnUse } from '../../src/import/columns'
import { call } from '../host'
import { ui } from '../state/ui.svelte'
import { changes } from './changes.svelte'
import { sourcesOf } from './sources'

export type Destination = 'library' | 'table' | 'both'

const noChoices = (): Choices => ({ columns: {}, names: {}, leftOut: [], sameName: 'replace' })

/** One import, from its sources through its preview. */
export class Import {
  preview = $state.raw<Preview>()
  choices = $state(noChoices())
  problem = $state<string>()
  busy = $state(false)
  private asked = 0

  /** Shows only the answer to the latest question. */
  private async show(asking: () => Promise<Reply<Preview>>): Promise<void> {
    const mine = ++this.asked
    const reply = await asking()
    if (mine !== this.asked) return
    this.busy = false
    this.problem = reply.ok ? undefined : reply.message
    if (reply.ok) this.preview = reply.value
  }

  read(given: string | File[]): Promise<void> {
    this.busy = true
    this.preview = undefined
    this.choices = noChoices()
    return this.show(async () => {
      const sources = await sourcesOf(given)
      return sources.ok ? call('import.read', { sources: sources.value }) : sources
    })
  }

  revise(): void {
    const id = this.preview?.id
    if (id) void this.show(() => call('import.revise', { id, choices: this.choices }))
  }

  mapColumn(source: number, column: number, use: ColumnUse | null): void {
    const others = Object.entries(this.choices.columns[source] ?? {}).filter(
      ([, other]) => use === null || other !== use,
    )
    this.choices.columns[source] = { ...Object.fromEntries(others), [column]: use }
    // Other rows may be read now, so their numbers mean something else.
    Object.assign(this.choices, { names: {}, leftOut: [] })
    this.revise()
  }

  rename(index: number, name: string): void {
    const others = Object.entries(this.choices.names).filter(([key]) => key !== String(index))
    this.choices.names = Object.fromEntries(name.trim() ? [...others, [index, name]] : others)
  }

  include(index: number, included: boolean): void {
    const others = this.choices.leftOut.filter((each) => each !== index)
    this.choices.leftOut = included ? others : [...others, index]
  }

  /** Gives whether it was done. */
  async commit(to: Destination): Promise<boolean> {
    if (!this.preview || this.busy) return false
    this.busy = true
    const reply = await call('import.commit', { id: this.preview.id, choices: this.choices, to })
    this.busy = false
    if (!reply.ok) this.problem = reply.message
    else if (to === 'table') ui.notify(reply.value.summary)
    else changes.made(reply.value.summary, reply.value.first ?? undefined)
    if (reply.ok && to !== 'library') ui.go('table')
    return reply.ok
  }
}
