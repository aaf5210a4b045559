import type { Browser } from '@playwright/test'
import { compileContent } from '#core/compile/compile-content.ts'
import { starterDocuments } from '#scripts/starter/starter-documents.ts'
import { catalogues } from '#scripts/starter/translations/catalogues.ts'
import { expect, finishAnimations, screenNamed, test } from '../support/browser-test.ts'
import { openCheckout, payByCard, saleAction, saleScreen, setPassword } from '../support/buying.ts'
import { readPage, wordingFaultsIn } from '../support/language-probe.ts'
import { expectStep, hydrated, readStep, walkQuiz } from '../support/quiz-steps.ts'

/** From the landing to the account page, reading every screen. */
async function faultsOnJourney(browser: Browser, baseURL: string, funnel: string, language: string) {
  const context = await browser.newContext({
    baseURL,
    viewport: { width: 360, height: 740 },
    locale: language,
  })
  const page = await context.newPage()
  const wordingFaults = wordingFaultsIn(language)
  const faults = new Set<string>()
  page.on('pageerror', ({ message }) => faults.add(message))
  async function read(place: string) {
    await finishAnimations(page)
    const { texts, clipped } = await readPage(page)
    for (const fault of [...wordingFaults(texts), ...clipped]) faults.add(`${language}, ${place}: ${fault}`)
  }

  await page.goto(`/flow/${funnel}`)
  await expect(page.locator('html')).toHaveAttribute('lang', language)
  await walkQuiz(page, { onStep: ({ id }) => read(id) })
  await page.locator('[data-tariff]').first().waitFor()
  await read('paywall')
  await openCheckout(page)
  await read('checkout')
  await payByCard(page)
  for (;;) {
    await saleScreen(page, 'offer').or(saleScreen(page, 'password')).waitFor()
    if (!(await saleScreen(page, 'offer').isVisible())) break
    await read('offer')
    const skip = await saleAction(page, 'skip').elementHandle()
    await skip?.click()
    await skip?.waitForElementState('hidden')
  }
  await read('password')
  await setPassword(page, 'correct-horse-9')
  await read('welcome')
  await page.goto('/account')
  await screenNamed(page, 'account').locator('[data-action="cancel"]').first().waitFor()
  await read('account')
  await context.close()
  return [...faults]
}

test('a funnel completes in German and Japanese at 360 px, with no raw key, English or clipped text', async ({
  browser,
  server,
}) => {
  const faults = await Promise.all(
    ['de', 'ja'].map((language) => faultsOnJourney(browser, server.url, 'adhd', language)),
  )
  expect(faults.flat()).toEqual([])
})

for (const { funnelId, compiled } of compileContent(starterDocuments()).funnels) {
  test(
    `${funnelId} completes in each of its languages at 360 px`,
    { tag: '@extended' },
    async ({ browser, server }) => {
      test.setTimeout(400_000)
      const faults = await Promise.all(
        compiled.languages.map((language) => faultsOnJourney(browser, server.url, funnelId, language)),
      )
      expect(faults.flat()).toEqual([])
    },
  )
}

test('the language switch keeps the visitor’s place and is remembered, and one language is downloaded', async ({
  page,
}) => {
  const parts: string[] = []
  page.on('request', (request) =>
    parts.push(...(/\/api\/content\/\w+\/([\w-]+)\//.exec(request.url())?.slice(1) ?? [])),
  )
  const html = await (await page.goto('/flow/adhd'))?.text()
  expect(html.includes(catalogues.get('pl').interface['shell.cancelSubscription'])).toBe(false)
  await expect(page.locator('link[hreflang]')).toHaveCount(10)
  await expect(page.locator('link[hreflang="ja"]')).toHaveAttribute('href', /\/ja\/flow\/adhd$/)
  await hydrated(page)
  await walkQuiz(page, { until: 'adhd_impact_areas' })
  const step = await readStep(page)

  await page.getByRole('button', { name: 'Menu' }).click()
  await page.getByRole('button', { name: 'Polski' }).click()
  await expect(page.locator('html')).toHaveAttribute('lang', 'pl')
  await expectStep(page, step.id)
  await expect(page).toHaveURL(/\/pl\/flow\/adhd\/step\//)
  await walkQuiz(page)
  await page.locator('[data-tariff]').first().waitFor()
  expect(new Set(parts)).toEqual(new Set(['pl']))

  await page.goto('/sign-in')
  await expect(page.locator('html')).toHaveAttribute('lang', 'pl')
})
