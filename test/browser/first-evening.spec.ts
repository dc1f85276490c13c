import { expect, test } from './fixtures'
import { acting, expectHp, log, prompt, row, say } from './table'

test('a first evening: a fall past the threshold, first aid, life support, a crash, undo and the recovery log', async ({
  page,
  brink,
}) => {
  await say(
    page,
    'add Hedda hp 44 fort 7 con 16 level 5 pc',
    'add Tam hp 31 heal 9 ranks 6 kit pc',
    'add Bo hp 28 pc',
    'add Ash hp 19 pc',
  )
  await say(page, 'add 6 goblin hp 1d8+1', 'goblin* init 20', 'init 15 12 9 6', 'start')
  await expect(acting(page)).toContainText('goblin 1')

  await say(page, 'Hedda -62 piercing', '3', 'next', 'goblin* -50 fire by Ash', 'next')
  await expect(row(page, 'Hedda')).toContainText('Critical')
  await expect(prompt(page)).toContainText('DC 16')
  await expect(prompt(page)).toContainText('Life at stake')
  await say(page, '12', 'next', 'Hedda first aid by Tam with Bo', 'end', 'wait 5r')
  await expect(page.getByRole('region', { name: 'After the fight' })).toContainText('Hedda, dying')
  await say(page, '19', '19', '19', '19')
  await expect(prompt(page)).toContainText('Tam: Heal check')
  await say(page, '4')
  await expect(log(page)).toContainText("4 on d20 + 9 Heal + 2 healer's kit = 15, against DC 15")
  await expect(row(page, 'Hedda')).toContainText('Stable')

  await say(page, 'Hedda life support on', 'wait 1h')
  await expect(prompt(page)).toContainText('stay stable')
  await say(page, '18', 'Hedda +30 by Tam')
  await expectHp(page, 'Hedda', 7)
  const written = await log(page).innerText()

  await brink.restart(page)
  await expectHp(page, 'Hedda', 7)
  expect(await log(page).innerText()).toBe(written)
  await say(page, 'undo')
  await expectHp(page, 'Hedda', -23)
  await say(page, 'undo')
  await expect(prompt(page)).toContainText('stay stable')
  await say(page, 'redo', 'redo')
  await expectHp(page, 'Hedda', 7)

  await say(page, 'Hedda recovery log')
  const sheet = page.frameLocator('iframe').first().locator('body')
  for (const words of ['Hedda', '62 piercing', 'goblin 1', 'first aid', 'life support'])
    await expect(sheet).toContainText(words, { ignoreCase: true })
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    page.getByRole('button', { name: /PDF/ }).first().click(),
  ])
  expect(download.suggestedFilename()).toMatch(/Hedda.*\.pdf$/)
})
