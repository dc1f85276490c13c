import { campaign } from '../state/campaign.svelte'
import { run } from '../state/run'
import { ui } from '../state/ui.svelte'

/** The library pushes nothing, so whatever changes it says so here. */
class LibraryChanges {
  private revision = $state(0)
  /** The entry to show. */
  chosen = $state<number>()
  private campaignRevision?: number

  /** Whether the GM's last action was on the library, and so is what the undo key should reverse. */
  get areLatest(): boolean {
    return this.campaignRevision === campaign.revision
  }

  /** Gives a query's input, and has it asked again after each change. */
  watched<Input>(input: Input): Input | undefined {
    return this.revision >= 0 ? input : undefined
  }

  made(notice: string, chosen?: number): void {
    this.revision++
    this.chosen = chosen ?? this.chosen
    this.campaignRevision = campaign.revision
    ui.notify(notice)
  }

  async travel(direction: 'undo' | 'redo'): Promise<void> {
    const label = await run(`library.${direction}`, {})
    if (label) this.made(`${direction === 'undo' ? 'Undid' : 'Redid'} ${label} in the library.`)
  }
}

export const changes = new LibraryChanges()
