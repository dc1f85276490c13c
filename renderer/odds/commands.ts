import type { Command } from '../keys/registry'
import { run } from '../state/run'
import { ui } from '../state/ui.svelte'

export async function showOdds(on: boolean): Promise<void> {
  if ((await run('odds.show', { on })) !== undefined)
    ui.notify(
      on
        ? 'Odds are on.'
        : 'Odds are off. Type “odds on”, or use the switch in the rule lab, to have them back.',
    )
}

export const oddsCommands: Command[] = [
  { name: 'odds on', does: 'Show odds at the table', run: () => showOdds(true) },
  { name: 'odds off', does: 'Show no odds at the table', run: () => showOdds(false) },
]
