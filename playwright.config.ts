import { defineConfig } from '@playwright/test'
import { findBrowser } from './main/pdf/find-browser'

export default defineConfig({
  testDir: 'test/browser',
  testMatch: '*.spec.ts',
  globalSetup: './test/support/build.ts',
  forbidOnly: Boolean(process.env.CI),
  reporter: 'list',
  // These only end a test that hangs: none may fail because the machine is slow.
  timeout: 300_000,
  expect: { timeout: 45_000 },
  use: {
    viewport: { width: 1440, height: 900 },
    screenshot: 'only-on-failure',
    // With no browser installed, Playwright uses its own.
    launchOptions: { executablePath: findBrowser() },
  },
})
