import type { Command } from '../keys/registry'
import { ui } from '../state/ui.svelte'
import { saveElsewhere } from './save-elsewhere'

export const showBackups = (file?: string): Promise<void> =>
  ui.open(import('./BackupsDialog.svelte'), { file })

export const backupCommands: Command[] = [
  {
    name: 'backups',
    aliases: ['restore'],
    does: 'See and restore backups',
    menu: 'backups',
    anytime: true,
    run: () => showBackups(),
  },
  {
    name: 'save elsewhere',
    aliases: ['save as'],
    does: 'Copy the campaign to a new file, and play on there',
    run: saveElsewhere,
  },
]
