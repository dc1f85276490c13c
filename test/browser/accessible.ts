import AxeBuilder from '@axe-core/playwright'
import { expect, type Page } from '@playwright/test'

/** Fails if axe finds anything serious on the page as it stands, in either theme. */
export async function expectAccessible(page: Page, themes = ['light', 'dark']) {
  for (const theme of themes) {
    await page.evaluate((name) => (document.documentElement.dataset.theme = name), theme)
    const { violations } = await new AxeBuilder({ page }).analyze()
    const serious = violations.filter(({ impact }) => impact === 'serious' || impact === 'critical')
    expect(
      serious.map(({ id, nodes }) => `${id}: ${nodes[0]?.html}`),
      `in the ${theme} theme`,
    ).toEqual([])
  }
}
