import { existsSync } from 'node:fs'
import { homedir } from 'node:os'
import { delimiter, join } from 'node:path'

const COMMANDS = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable', 'microsoft-edge']
const MAC_APPS = ['Google Chrome', 'Chromium', 'Microsoft Edge']
const WINDOWS_APPS = ['Google/Chrome/Application/chrome.exe', 'Microsoft/Edge/Application/msedge.exe']

function within(folders: (string | undefined)[], files: string[]): string[] {
  return files.flatMap((file) => folders.flatMap((folder) => (folder ? join(folder, file) : [])))
}

/** The path of Chromium, Chrome or Edge: from BRINK_BROWSER, else PATH, else where each system installs them. */
export function findBrowser(): string | undefined {
  const { env } = process
  if (env.BRINK_BROWSER) return env.BRINK_BROWSER
  const macPrograms = MAC_APPS.map((name) => `${name}.app/Contents/MacOS/${name}`)
  return [
    ...within(env.PATH?.split(delimiter) ?? [], COMMANDS),
    ...within(['/Applications', join(homedir(), 'Applications')], macPrograms),
    ...within([env.ProgramFiles, env['ProgramFiles(x86)'], env.LOCALAPPDATA], WINDOWS_APPS),
  ].find((path) => existsSync(path))
}
