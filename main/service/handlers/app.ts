import type { appMethods } from '../../../src/contract/app'
import { newCampaign } from '../../../src/engine/campaign'
import { refuse } from '../../../src/engine/refusal'
import { RULE_SETS, defaultRules } from '../../../src/rules'
import { DEMO } from '../../demo/defaults'
import { EXTENSION, freePath, namesIn } from '../../store/new-file'
import { backedUpFiles, listBackups, restoreBackup } from '../backups'
import { createCampaign, locate, locateNew, openCampaign } from '../campaigns'
import type { Context, Handlers } from '../context'
import type { Keeper } from '../keeper'

const keeperOf = ({ campaign }: Context): Keeper => campaign.keeper ?? refuse('This campaign has no file.')

export const appHandlers: Handlers<typeof appMethods> = {
  'app.welcome': (_input, { options, recent }) => ({
    recent: recent.campaigns,
    ruleSets: RULE_SETS.map(({ id, name, summary }) => ({ id, name, summary })),
    folder: options.campaignFolder,
    files: namesIn(options.campaignFolder).filter((name) => name.endsWith(EXTENSION)),
  }),
  'app.forget': ({ path }, { recent }) => recent.forget(path),
  'app.report': ({ error }, context) => ({ log: context.log('page', error) }),
  'campaign.create': ({ name, rules, path }, context) =>
    context.inTurn(() =>
      createCampaign(context, newCampaign(name, defaultRules(rules)), path && locateNew(context, path)),
    ),
  'campaign.open': ({ path, early }, context) =>
    context.inTurn(() => openCampaign(context, locate(context, path), early)),
  'campaign.verify': (_input, context) => context.lastCheck,
  'campaign.demo': ({ rules = DEMO.rules }, context) =>
    context.inTurn(async () => {
      const { writeDemo } = await import('../../demo')
      const path = freePath(context.options.campaignFolder, DEMO.name)
      await writeDemo(context, path, { sessions: DEMO.sessions, rules })
      await openCampaign(context, path)
    }),
  'campaign.saveAs': ({ path: chosen }, context) =>
    context.inTurn(async () => {
      const { campaign, options } = context
      const path = chosen
        ? locateNew(context, chosen)
        : freePath(options.campaignFolder, campaign.state.setup.name)
      return campaign.alone(async () => {
        const lost = await keeperOf(context).saveAs(path)
        await openCampaign(context, path)
        return { path, lost }
      })
    }),
  'campaign.close': (_input, context) => context.inTurn(() => context.switchTo(undefined)),
  'backups.list'({ path }, context) {
    const files = backedUpFiles(context)
    const file = path ?? context.current?.path ?? files[0]
    return { files, file, backups: file ? listBackups(context, file) : [] }
  },
  'backups.take': (_input, context) => keeperOf(context).backups.now(),
  'backups.restore': ({ path }, context) =>
    context.inTurn(async () => {
      const copy = await restoreBackup(context, locate(context, path))
      await openCampaign(context, copy, true)
      return copy
    }),
}
