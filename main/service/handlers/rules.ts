import type { rulesMethods } from '../../../src/contract/rules'
import { changeRules } from '../../../src/engine/change-rules'
import type { HouseRules } from '../../../src/engine/rule-set'
import { skipsDying, thresholdOf } from '../../../src/engine/stats'
import type { Reading } from '../../../src/engine/table'
import { numeral } from '../../../src/engine/words'
import { checkHouseRules, resolveRules } from '../../../src/rules'
import { stateOf } from '../../../src/views/creature'
import { ruleBook } from '../../../src/views/rules'
import type { Handlers } from '../context'

function checked(rules: HouseRules): HouseRules {
  checkHouseRules(rules)
  return rules
}

function standing(table: Reading, id: number): string {
  const patient = table.patient(table.creature(id))
  const state = stateOf(patient).toLowerCase() || 'up'
  const { hp, status } = patient.body
  return status === 'dead'
    ? state
    : `${state} at ${numeral(hp)} hp (${table.rules.set.thresholdName} ${numeral(thresholdOf(patient))})`
}

export const rulesHandlers: Handlers<typeof rulesMethods> = {
  'rules.book': ({ rules }, context) =>
    ruleBook(rules ? resolveRules(checked(rules)) : context.campaign.rules),
  'rules.preview'({ rules }, { campaign }) {
    const after = campaign.draft(() => 1)
    changeRules(after, checked(rules))
    return campaign.everyone.flatMap((creature) => {
      const { id, body, profile } = creature
      const lost = body.work.length > after.creature(id).body.work.length ? ' Treatment under way stops.' : ''
      const untouched = body.status === 'up' && after.creature(id).body.status === 'up' && body.awake && !lost
      if (body.status === 'dead' || skipsDying(creature) || untouched) return []
      const [now, then] = [standing(campaign, id), standing(after, id)]
      if (now === then && !lost && after.rules.set === campaign.rules.set) return []
      return `${profile.name} is ${now}, and ${now === then ? 'stays so' : `will be ${then}`}.${lost}`
    })
  },
  'rules.change': ({ rules }, { campaign }) =>
    campaign.play('the change of rules', (table) => changeRules(table, checked(rules))),
  'campaign.edit': ({ name, display }, { campaign }) =>
    campaign.play(display ? 'the change to the player display' : 'renaming the campaign', (table) => {
      const { setup } = table.state
      const shown = Object.entries<boolean | undefined>(display ?? {}).filter(([, on]) => on !== undefined)
      table.setSetup({
        name: name ?? setup.name,
        display: { ...setup.display, ...Object.fromEntries(shown) },
      })
    }),
}
