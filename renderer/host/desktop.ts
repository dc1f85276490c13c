import type { Bridge, MenuAction } from '../../src/contract/host'
import { createListeners } from './listeners'
import type { Link, LinkEvents } from './types'

export function desktopLink(bridge: Bridge, events: LinkEvents): Link {
  const menu = createListeners<MenuAction>()
  bridge.onMenu(menu.tell)
  bridge.subscribe(events.push)
  events.connection(true)
  return {
    call: (method, input) => bridge.call(method, input),
    host: {
      ...bridge,
      kind: 'desktop',
      canChooseFiles: true,
      async chooseCampaign(mode, suggestedName) {
        const reply = await bridge.chooseCampaign(mode, suggestedName)
        return reply.ok ? reply.value : null
      },
      onMenu: menu.add,
      keepAwake: () => undefined,
    },
  }
}
