import { existsSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { _electron, expect, test } from '@playwright/test'
import { findElectron } from '../../main/host/electron'
import { makeHome, removeHome } from '../support/brink'

const electron = findElectron()
test.skip(!electron && !process.env.BRINK_NEEDS_ELECTRON, 'Electron’s binary or a display is missing')

test('real Electron opens a campaign, takes a command, saves a PDF and shows the display', async () => {
  const home = makeHome()
  const [file, pdf] = [join(home, 'Smoke.brink'), join(home, 'Smoke.pdf')]
  const app = await _electron.launch({
    executablePath: electron.program,
    args: [...electron.args, file],
    env: { ...electron.env, BRINK_HOME: home },
  })
  const page = await app.firstWindow()
  const command = page.getByLabel('Command', { exact: true })
  await command.fill('add Mira hp 40 pc')
  await command.press('Enter')
  const meter = page.getByRole('meter', { name: /Mira/ }).first()
  await meter.waitFor()
  await page.reload()
  await expect(meter).toHaveAttribute('aria-valuenow', '40')
  expect(existsSync(file)).toBe(true)
  expect(await page.evaluate(() => [location.protocol, typeof require])).toEqual(['brink:', 'undefined'])

  // Odds come from a worker thread.
  await command.fill('Mira -41')
  await command.press('Enter')
  await expect(page.getByText(/% to die/).first()).toBeVisible()

  await app.evaluate(({ dialog }, filePath) => {
    dialog.showSaveDialog = async () => ({ canceled: false, filePath })
  }, pdf)
  await page.evaluate(() => window.brink.savePdf('Smoke.pdf', '<p>Mira</p>', 'a4'))
  expect(readFileSync(pdf, 'latin1')).toMatch(/^%PDF/)

  await page.evaluate(() => window.brink.openDisplay())
  await expect.poll(() => app.windows().map((window) => window.url())).toContain('brink://app/display.html')

  await app.close()
  removeHome(home)
})
