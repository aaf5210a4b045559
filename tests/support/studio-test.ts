import type { Page } from '@playwright/test'
import { test as base, expect } from './browser-test.ts'
import { goInStudio, openStudio } from './studio-steps.ts'

export { expect }

/** `studio` is the administrator's Studio. It is loaded once for all the tests that share a server. */
export const test = base.extend<{ studio: Page }, { loadedStudio: Page }>({
  loadedStudio: [
    async ({ browser, server }, use) => {
      const page = await openStudio(browser, server)
      await use(page)
      await page.context().close()
    },
    { scope: 'worker', timeout: 120_000 },
  ],
  studio: async ({ loadedStudio }, use) => {
    const errors: Error[] = []
    const note = (error: Error) => errors.push(error)
    loadedStudio.on('pageerror', note)
    await goInStudio(loadedStudio, '/structure')
    await use(loadedStudio)
    loadedStudio.off('pageerror', note)
    expect(errors, 'uncaught errors in the Studio').toEqual([])
  },
})
