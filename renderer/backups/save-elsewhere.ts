import { ui } from '../state/ui.svelte'

export const saveElsewhere = (): Promise<void> => ui.open(import('./SaveAsDialog.svelte'), {})
