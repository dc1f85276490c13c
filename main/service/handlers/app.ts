import { existsSync, mkdirSync } from 'node:fs'
import { dirname, join } from 'node:path'
import type { appMethods } from '../../../src/contract/app'
import { newCampaign } from '../../../src/engine/campaign'
import { refuse } from '../../../src/engine/refusal'
import { RULE_SETS, defaultRules } from '../../../src/rules'
import { DEMO } from '../../demo/defaults'
import { CampaignStore } from '../../store'
import { IN_MEMORY, createDatabase, openDatabase } from '../../store/database'
import { freePath } from '../../store/new-file'
import type { Handlers } from '../context'

export const appHandlers: Handlers<typeof appMethods> = {
  'app.welcome': (_input, { options }) => ({
    recent: [],
    ruleSets: RULE_SETS.map(({ id, name, summary }) => ({ id, name, summary })),
    folder: options.campaignFolder,
  }),
  async 'campaign.create'({ name, rules, path: chosen }, context) {
    const state = newCampaign(name, defaultRules(rules))
    const { scratch, campaignFolder } = context.options
    const path = scratch
      ? IN_MEMORY
      : (chosen ?? join(campaignFolder, `${name.replace(/[^\p{L}\p{N} _-]/gu, '')}.brink`))
    if (!scratch && existsSync(path)) refuse(`${path} already exists.`)
    if (!scratch) mkdirSync(dirname(path), { recursive: true })
    const store = new CampaignStore(createDatabase(path))
    store.begin(state)
    await context.switchTo({ store, path })
  },
  'campaign.open': ({ path }, context) =>
    context.switchTo({ store: new CampaignStore(openDatabase(path)), path }),
  async 'campaign.demo'({ rules = DEMO.rules }, context) {
    const { writeDemo } = await import('../../demo')
    const path = freePath(context.options.campaignFolder, DEMO.name)
    await writeDemo(context, path, { sessions: DEMO.sessions, rules })
    await context.call('campaign.open', { path })
  },
  'campaign.close': (_input, context) => context.switchTo(undefined),
}
