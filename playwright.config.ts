import { defineConfig } from '@playwright/test'
import { findChromium } from './scripts/test/chromium.ts'

export default defineConfig({
  testDir: 'tests/browser',
  testMatch: '*.spec.ts',
  outputDir: process.env.TEST_OUTPUT_DIR ?? 'test-results',
  globalSetup: './tests/support/seeded-template.ts',
  workers: 2,
  // Generous, because two browsers and two servers share two cores. A test that needed its retry is reported.
  timeout: 120_000,
  expect: { timeout: 30_000 },
  retries: process.env.CI ? 1 : 0,
  forbidOnly: Boolean(process.env.CI),
  use: {
    viewport: { width: 390, height: 844 },
    hasTouch: true,
    // Drawing animations without a GPU takes much of the run's time. A test that looks at them turns them on.
    reducedMotion: 'reduce',
    locale: 'en-US',
    timezoneId: 'UTC',
    actionTimeout: 30_000,
    screenshot: 'only-on-failure',
    launchOptions: { executablePath: findChromium(), args: ['--disable-gpu', '--disable-quic'] },
  },
})
