import type { Command } from '../keys/registry'
import { ui } from '../state/ui.svelte'
import { openImport } from './intake'

export const libraryCommands: Command[] = [
  {
    name: 'import',
    does: 'Import creatures',
    keys: ['$mod+i'],
    menu: 'import',
    run: () => openImport(),
  },
  {
    name: 'save party',
    does: 'Save the party to the library',
    run: () => ui.open(import('./SaveParty.svelte'), {}),
  },
]
