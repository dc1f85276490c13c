import type { TableChange } from '../contract/views'
import type { Campaign } from '../engine/campaign'
import type { Reading } from '../engine/table'
import { creatureView, showsTime } from './creature'
import { rulesView } from './rules'

/** The views that differ from those of an earlier state, or all of them. */
export function changedViews(
  table: Reading,
  before: Campaign | undefined,
): Omit<TableChange, 'table' | 'facts' | 'factsFrom'> {
  const { setup, creatures, encounters, plans } = table.state
  const newRules = setup.rules !== before?.setup.rules
  const clockMoved = table.clock !== before?.progress.clock
  const change: ReturnType<typeof changedViews> = {
    whole: !before,
    setup: setup === before?.setup ? undefined : setup,
    rules: newRules ? rulesView(table.rules) : undefined,
    encounters: encounters === before?.encounters ? undefined : Object.values(encounters),
    plans: plans === before?.plans ? undefined : Object.values(plans),
    sheets: [],
    creatures: [],
    removed: Object.keys(before?.creatures ?? {})
      .map(Number)
      .filter((id) => !creatures[id]),
  }
  for (const creature of table.everyone) {
    const { id, profile, sheet } = creature
    const old = before?.creatures[id]
    if (profile !== old?.profile || sheet !== old.sheet) change.sheets.push({ id, profile, sheet })
    const stale = newRules || creature.body.work.length > 0 || (clockMoved && showsTime(creature))
    if (creature !== old || stale) change.creatures.push(creatureView(table, creature))
  }
  return change
}
