/** Whether the last fight's XP has been given. It outlives the summary's card, and follows undo and redo. */
import type { FightSummary } from '../../src/contract/views'
import { onPush } from '../host'
import { campaign } from '../state/campaign.svelte'
import { run } from '../state/run'

interface Given {
  summary: FightSummary
  step: number
  label?: string
  stands: boolean
}

let given = $state.raw<Given>()
let sending = $state(false)

export const isAwarded = (summary: FightSummary): boolean =>
  sending || (given?.summary === summary && given.stands)

export async function award(summary: FightSummary): Promise<void> {
  const awards = summary.awards.flatMap(({ id, xp }) =>
    xp > 0 && campaign.figures.has(id) ? { id, amount: xp } : [],
  )
  sending = true
  if ((await run('creature.award', { tally: 'xp', awards })) !== undefined)
    given = { summary, step: campaign.table.step, label: campaign.table.undo, stands: true }
  sending = false
}

onPush((push) => {
  if (push.kind !== 'table' || !given || push.table.step > given.step) return
  // An action taken after an undo may reuse the step's number, so the label must match too.
  given = { ...given, stands: push.table.step === given.step && push.table.undo === given.label }
})
