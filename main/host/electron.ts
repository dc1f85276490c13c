// Finds and fetches Electron's binary. Importing the `electron` package would start a download, so nothing does.
import { execFile } from 'node:child_process'
import { existsSync, readFileSync } from 'node:fs'
import { createRequire } from 'node:module'
import { dirname, join } from 'node:path'
import { promisify } from 'node:util'

const ANNOUNCE_DOWNLOAD_MS = 2000
const DOWNLOAD_LIMIT_MS = 15 * 60_000

/** The package's root, from main/host in the source and from out/main in the build alike. */
const APP_FOLDER = join(import.meta.dirname, '../..')

/** Chromium refuses to start as root with its sandbox on. */
export const ROOT_FLAGS = process.getuid?.() === 0 ? ['--no-sandbox'] : []

export interface Launch {
  program: string
  args: string[]
  env: NodeJS.ProcessEnv
}

function packageFolder(): string | undefined {
  try {
    return dirname(createRequire(import.meta.url).resolve('electron/package.json'))
  } catch {
    return undefined
  }
}

function hasDisplay(): boolean {
  return process.platform !== 'linux' || Boolean(process.env.DISPLAY || process.env.WAYLAND_DISPLAY)
}

function binary(): string | undefined {
  const folder = packageFolder()
  if (!folder) return undefined
  const pathFile = join(folder, 'path.txt')
  const name = existsSync(pathFile) ? readFileSync(pathFile, 'utf8') : 'electron'
  const path = join(process.env.ELECTRON_OVERRIDE_DIST_PATH ?? join(folder, 'dist'), name)
  return existsSync(path) ? path : undefined
}

/** How to start the desktop shell, if Electron's binary and a display are here. */
export function findElectron(): Launch | undefined {
  const program = hasDisplay() && binary()
  if (!program) return undefined
  // With that variable set, as in some editors' terminals, Electron is plain Node.
  return {
    program,
    args: [...ROOT_FLAGS, APP_FOLDER],
    env: { ...process.env, ELECTRON_RUN_AS_NODE: undefined },
  }
}

/** As `findElectron`, downloading the binary if need be. A string says why there is none. */
export async function obtainElectron(): Promise<Launch | string> {
  if (!hasDisplay()) return 'There is no display'
  const folder = packageFolder()
  if (!folder) return 'Electron is not installed'
  if (!binary()) {
    const notice = setTimeout(() => console.error('Downloading Electron, once only…'), ANNOUNCE_DOWNLOAD_MS)
    await promisify(execFile)(process.execPath, [join(folder, 'install.js')], { timeout: DOWNLOAD_LIMIT_MS })
      .catch(() => undefined)
      .finally(() => clearTimeout(notice))
  }
  return findElectron() ?? 'Electron could not be downloaded'
}
