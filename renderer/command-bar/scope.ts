import type { Scope } from '../../src/command/scope'
import { COMMANDS } from '../keys/registry'
import { campaign } from '../state/campaign.svelte'
import { ui } from '../state/ui.svelte'

/** What a line is read against at this moment. */
export function currentScope(): Scope | undefined {
  const { rules, rows, acting, unrolled, plans, paused } = campaign
  const owing = ui.asked ? [ui.asked] : campaign.owing
  const aside = [...campaign.figures.values()].filter(({ view }) => view.aside)
  return (
    rules && {
      rules,
      creatures: rows,
      aside,
      subjects: ui.subjects,
      acting,
      owing,
      unrolled,
      plans,
      paused,
      commands: COMMANDS,
    }
  )
}
