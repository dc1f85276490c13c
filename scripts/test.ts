// `npm test`: fetches what the tests can use, then runs them all.
import { spawnSync } from 'node:child_process'
import { existsSync } from 'node:fs'
import { chromium } from '@playwright/test'
import { obtainElectron } from '../main/host/electron'
import { findBrowser } from '../main/pdf/find-browser'

function run(command: string): void {
  const { status } = spawnSync(command, { shell: true, stdio: 'inherit' })
  if (status !== 0) process.exit(status ?? 1)
}

function playwrightsBrowser(): string | undefined {
  const path = chromium.executablePath()
  if (!existsSync(path)) {
    console.error('No Chrome, Chromium or Edge was found; asking Playwright for its own…')
    spawnSync('playwright install --no-shell chromium', { shell: true, stdio: 'ignore' })
  }
  return existsSync(path) ? path : undefined
}

const browser = findBrowser() ?? playwrightsBrowser()
if (browser) process.env.BRINK_BROWSER = browser

const electron = await obtainElectron()
if (typeof electron === 'string') console.error(`${electron}, so the test in real Electron is skipped.`)

run('vitest run')
if (browser) run('playwright test')
else {
  console.error('No browser could be had, so the browser tests did not run.')
  if (process.env.CI) process.exit(1)
}
