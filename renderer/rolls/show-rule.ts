import { ui } from '../state/ui.svelte'

export const showRule = (topic: string): Promise<void> => ui.open(import('./RuleDialog.svelte'), { topic })
