import { contextBridge, ipcRenderer } from 'electron'
import type { Bridge, MenuAction, Shell } from '../../src/contract/host'
import type { Push } from '../../src/contract/push'
import { CHANNELS } from './channels'

const shell =
  <Name extends keyof Shell>(name: Name) =>
  (...parameters: Parameters<Shell[Name]>): ReturnType<Shell[Name]> =>
    ipcRenderer.invoke(CHANNELS.shell, name, parameters) as ReturnType<Shell[Name]>

// Listeners get the value alone: the event would hand the page all of ipcRenderer.
const bridge: Bridge = {
  call: (method, input) => ipcRenderer.invoke(CHANNELS.call, method, input),
  subscribe(listener) {
    ipcRenderer.on(CHANNELS.push, (_event, push: Push) => listener(push))
    ipcRenderer.send(CHANNELS.subscribe)
  },
  onMenu(listener) {
    ipcRenderer.on(CHANNELS.menu, (_event, action: MenuAction) => listener(action))
  },
  chooseCampaign: shell('chooseCampaign'),
  saveFile: shell('saveFile'),
  savePdf: shell('savePdf'),
  print: shell('print'),
  openDisplay: shell('openDisplay'),
}

contextBridge.exposeInMainWorld('brink', bridge)
