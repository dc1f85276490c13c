// The page as the desktop app has it: in a real browser, with a bridge that stands in for the preload's.
import { join } from 'node:path'
import type { Page } from '@playwright/test'
import { expect, test } from './fixtures'

const menu = (page: Page, action: string) => page.evaluate((action) => window.chooseFromMenu(action), action)
const mira = (page: Page) => page.getByRole('meter', { name: 'Mira' })

test.beforeEach(async ({ page, brink }) => {
  await brink.call('creature.add', { creatures: [{ name: 'Mira', maxHp: 40, role: 'pc' }] })
  await page.addInitScript((home) => {
    window.brink = {
      connect(receive) {
        const socket = new WebSocket(`ws://${location.host}/socket${location.search}`)
        const opened = new Promise((done) => (socket.onopen = done))
        socket.onmessage = ({ data }) => receive(data)
        return (call) => void opened.then(() => socket.send(call))
      },
      onMenu: (listener) => (window.chooseFromMenu = listener),
      pathOf: ({ name }) => `${home}/${name}`,
      chooseCampaign: async () => ({ ok: true, value: `${home}/Test.brink` }),
      openDisplay: async () => ((window.displayed = true), { ok: true, value: null }),
    }
  }, brink.home)
  await page.reload()
  await mira(page).first().waitFor()
})

test('every item of the menu does its job', async ({ page }) => {
  await menu(page, 'undo')
  await expect(mira(page)).toHaveCount(0)
  await menu(page, 'redo')
  await expect(mira(page).first()).toBeVisible()
  await menu(page, 'display')
  await expect.poll(() => page.evaluate('window.displayed')).toBe(true)

  const dialogs = { new: 'New campaign', import: 'Import', backups: 'Backups', help: /keys/i, keys: /keys/i }
  for (const [action, name] of Object.entries(dialogs)) {
    await menu(page, action)
    await expect(page.getByRole('dialog', { name })).toBeVisible()
    await page.keyboard.press('Escape')
    await expect(page.getByRole('dialog')).toHaveCount(0)
  }
  for (const [action, screen] of Object.entries({
    print: 'Print',
    settings: 'House rules',
    export: 'Print',
  })) {
    await menu(page, action)
    await expect(page.getByRole('navigation', { name: 'Screens' }).locator('[aria-current]')).toHaveText(
      screen,
    )
  }
  await expect(page.getByRole('button', { name: 'Load JSON' })).toBeVisible()

  await menu(page, 'close')
  await expect(page).toHaveTitle('Brink')
  await menu(page, 'open')
  await expect(mira(page).first()).toBeVisible()
})

test('the menu leaves an open dialog alone, and a second Enter sends nothing', async ({ page }) => {
  await mira(page).first().dblclick()
  await page.getByRole('dialog').getByLabel('Name', { exact: true }).fill('Mira the Bold')
  for (const action of ['undo', 'close', 'new']) await menu(page, action)
  const sent = await page.evaluate(async () => {
    const send = WebSocket.prototype.send
    const calls = []
    WebSocket.prototype.send = function (call) {
      calls.push(JSON.parse(call).method)
      send.call(this, call)
    }
    for (let press = 0; press < 2; press++) document.querySelector('dialog form').requestSubmit()
    await new Promise((done) => setTimeout(done))
    return calls
  })
  expect(sent.filter((method) => method === 'creature.edit')).toHaveLength(1)
  await expect(page.getByRole('meter', { name: 'Mira the Bold' }).first()).toBeVisible()
})

test('a campaign dropped on the window opens', async ({ page, brink }) => {
  await brink.call('campaign.create', { name: 'Elm', rules: 'standard', path: join(brink.home, 'Elm.brink') })
  await expect(page).toHaveTitle('Elm · Brink')
  const dataTransfer = await page.evaluateHandle(() => {
    const transfer = new DataTransfer()
    transfer.items.add(new File([], 'Test.brink'))
    return transfer
  })
  await page.getByRole('main').dispatchEvent('drop', { dataTransfer })
  await expect(page).toHaveTitle('Test · Brink')
})
