import { app, Menu, type WebPreferences } from 'electron'

export const SANDBOXED: WebPreferences = {
  sandbox: true,
  contextIsolation: true,
  nodeIntegration: false,
  spellcheck: false,
}

const PERMITTED = new Set(['clipboard-sanitized-write', 'fullscreen'])
const NETWORK = ['http://*/*', 'https://*/*', 'ws://*/*', 'wss://*/*']

/** Takes away what Electron allows by default, from every session and page. Call before `ready`. */
export function harden(): void {
  // The default menu would appear on every window, with the developer tools in it.
  Menu.setApplicationMenu(null)
  app.on('session-created', (session) => {
    session.setPermissionRequestHandler((_contents, permission, answer) => answer(PERMITTED.has(permission)))
    session.setPermissionCheckHandler((_contents, permission) => PERMITTED.has(permission))
    session.webRequest.onBeforeRequest({ urls: NETWORK }, (_details, answer) => answer({ cancel: true }))
    // Even when off, the spellchecker downloads a dictionary for each of its languages.
    session.setSpellCheckerEnabled(false)
    session.setSpellCheckerLanguages([])
  })
  app.on('web-contents-created', (_event, contents) => {
    contents.setWindowOpenHandler(() => ({ action: 'deny' }))
    // A page may reload itself, and no more. A file dropped on the window is a navigation too.
    contents.on('will-navigate', (event) => {
      if (event.url !== contents.getURL()) event.preventDefault()
    })
  })
}
