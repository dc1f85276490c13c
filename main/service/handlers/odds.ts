import type { oddsMethods } from '../../../src/contract/odds'
import { parseFormula } from '../../../src/engine/dice'
import { refuse } from '../../../src/engine/refusal'
import { inDanger } from '../../../src/engine/stats'
import { caseOf } from '../../../src/odds/case'
import { proposalsFor } from '../../../src/odds/remedies'
import { byUrgency } from '../../../src/odds/urgency'
import { checkHouseRules } from '../../../src/rules'
import type { Handlers } from '../context'
import { atRisk } from '../odds-desk'

export const oddsHandlers: Handlers<typeof oddsMethods> = {
  'odds.show': ({ on }, { campaign }) =>
    campaign.play(`turning odds ${on ? 'on' : 'off'}`, (table) => table.setSetup({ oddsOff: !on })),
  async 'odds.table'(_input, { campaign, odds }) {
    if (campaign.state.setup.oddsOff) return []
    const risks = await Promise.all(
      campaign.everyone.filter(atRisk).map(async (creature) => {
        const risk = await odds.riskOf(campaign, creature)
        return risk ? [{ ...risk, id: creature.id }] : []
      }),
    )
    return risks.flat().sort(byUrgency)
  },
  async 'odds.death'({ id, rounds }, { campaign, odds }) {
    const about = { rules: campaign.state.setup.rules, subject: caseOf(campaign, campaign.creature(id)) }
    return (await odds.rows.run('death', { ...about, rounds })) ?? refuse('Brink is closing.')
  },
  async 'odds.patient'({ id, cure }, { campaign, odds }) {
    parseFormula(cure)
    const creature = campaign.creature(id)
    const about = { rules: campaign.state.setup.rules, subject: caseOf(campaign, creature) }
    const lane = odds.patient
    lane.cancel()
    const [longView, triage] = await Promise.all([
      inDanger(creature) ? null : lane.run('longView', about),
      lane.run('triage', { ...about, cure, proposals: proposalsFor(campaign, creature) }),
    ])
    return triage && { triage, longView }
  },
  'odds.lab'(experiment, { odds, audiences }) {
    for (const { rules } of experiment.versions) checkHouseRules(rules)
    return odds.experiment(experiment, (done) => audiences.tell('gm', () => ({ kind: 'lab', done })))
  },
  'odds.cancel': ({ work }, { odds }) => odds.cancel(work),
}
