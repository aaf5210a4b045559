import { availableParallelism, loadavg } from 'node:os'
import { chromium, type Page } from '@playwright/test'
import { largeContent } from '#scripts/bench/large-content.ts'
import { quantile, rounded } from '#scripts/bench/timing.ts'
import { findChromium } from '#scripts/test/chromium.ts'
import { startServer } from '../support/running-server.ts'
import { openFunnel, openStudio } from '../support/studio-steps.ts'

// Times the Studio in Chromium with little content and with much: `npm run bench:studio`.

const documentsInAWrite = 200
const stepsOpened = 9

async function addContent(server, options) {
  const assets = await server.store.fetch('*[_type == "sanity.imageAsset"]')
  const assetIdOf = (name) => assets.find((asset) => asset.originalFilename === name)?._id
  const mutations = largeContent({ ...options, assetIdOf }).map((createIfNotExists) => ({
    createIfNotExists,
  }))
  for (let start = 0; start < mutations.length; start += documentsInAWrite)
    await server.store.mutate(mutations.slice(start, start + documentsInAWrite), { returnDocuments: false })
  await server.contentStatus()
}

/** From the click until the step's heading can be typed in, measured inside the page. */
const timeOpening = (page: Page, number: number) =>
  page.evaluate(async (words) => {
    const links = document.querySelectorAll<HTMLElement>('[data-testid="screen"] a')
    const isReady = () =>
      document
        .querySelector('[data-testid="field-heading"] [contenteditable="true"]')
        ?.textContent?.includes(words)
    const start = performance.now()
    Array.from(links)
      .find((link) => link.textContent?.includes(words))!
      .click()
    while (!isReady()) await new Promise(requestAnimationFrame)
    return performance.now() - start
  }, `thing ${number} of`)

async function measure(browser, server, name: string) {
  const page = await openStudio(browser, server)
  // tsx names each function with a helper, which the page lacks.
  await page.evaluate('globalThis.__name = (value) => value')
  await page.getByTestId('pane-item-Funnels').waitFor()
  const start = performance.now()
  await openFunnel(page, `funnel-${name}-1`)
  await page.getByTestId('screen').first().waitFor({ timeout: 60_000 })
  const funnel = performance.now() - start
  const times = []
  for (let number = 1; number <= stepsOpened; number += 1) {
    await page.waitForTimeout(1500)
    times.push(await timeOpening(page, number))
  }
  await page.context().close()
  const [first, ...later] = times
  return {
    'list a funnel’s 60 steps, first time': funnel,
    'open the first step': first,
    'open another step, median': quantile(later, 0.5),
    'open another step, slowest': quantile(later, 1),
  }
}

const server = await startServer()
const browser = await chromium.launch({ executablePath: findChromium() })
try {
  await addContent(server, { name: 'small', funnels: 1, steps: 60 })
  const small = await measure(browser, server, 'small')
  await addContent(server, { funnels: 49, steps: 2940 })
  const large = await measure(browser, server, 'large')
  console.log(`The Studio, on ${availableParallelism()} cores with load ${loadavg()[0]}.`)
  console.log('In nine languages: small, 1 funnel of 60 steps; large, 50 funnels and 3,000 steps.')
  console.table(
    Object.fromEntries(
      Object.entries(small).map(([job, ms]) => [
        job,
        { 'small ms': Math.round(ms), 'large ms': Math.round(large[job]), ratio: rounded(large[job] / ms) },
      ]),
    ),
  )
} finally {
  await browser.close()
  await server.stop()
}
