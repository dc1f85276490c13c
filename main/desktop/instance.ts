import { resolve } from 'node:path'
import { fileURLToPath } from 'node:url'
import { app } from 'electron'
import { z } from 'zod'

type LaunchListener = (file: string | undefined) => void

const launchSchema = z.object({ file: z.string().optional() }).catch({})

function fileArgument(): string | undefined {
  // Unpackaged, the first plain argument is the app's own folder.
  const file = process.argv.slice(1).filter((word) => !word.startsWith('-'))[process.defaultApp ? 1 : 0]
  // Linux desktops may pass a URL.
  return file && (file.startsWith('file://') ? fileURLToPath(file) : resolve(file))
}

/**
 * Makes this the only running Brink, or gives null after handing its file to the one that is.
 * The listener hears of this launch and every later one. Call before `ready`, when macOS sends the first file.
 */
export function claimInstance(): ((listener: LaunchListener) => void) | null {
  let first = fileArgument()
  // Sent as data, because Chromium reorders a second instance's arguments.
  if (!app.requestSingleInstanceLock(first ? { file: first } : {})) return null

  let tell: LaunchListener = (file) => {
    first = file ?? first
  }
  app.on('second-instance', (_event, _argv, _folder, data) => tell(launchSchema.parse(data).file))
  app.on('open-file', (event, file) => {
    event.preventDefault()
    tell(file)
  })
  return (listener) => {
    tell = listener
    listener(first)
  }
}
