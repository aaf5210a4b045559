import { availableParallelism, loadavg } from 'node:os'
import { chromium, type Page } from '@playwright/test'
import { quantile, rounded, timed } from '#scripts/bench/timing.ts'
import { findChromium } from '#scripts/test/chromium.ts'
import { startServer } from '../support/running-server.ts'
import { openFunnel, openStudio } from '../support/studio-steps.ts'
import { addContent } from './add-content.ts'

// Times the Studio in Chromium with little content and with much: `npm run bench:studio`.

const stepsOpened = 9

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

/** The time that a job takes, and how much of it the page's own thread was computing, which a busy machine hardly changes. */
async function meterOf(page: Page) {
  const session = await page.context().newCDPSession(page)
  await session.send('Performance.enable', { timeDomain: 'threadTicks' })
  const busyMs = async () =>
    (await session.send('Performance.getMetrics')).metrics.find(({ name }) => name === 'TaskDuration')!
      .value * 1000
  return async (job: () => Promise<number>) => {
    const before = await busyMs()
    const ms = await job()
    return { ms, cpuMs: (await busyMs()) - before }
  }
}

async function measure(browser, server, name: string) {
  const page = await openStudio(browser, server)
  // tsx names each function with a helper, which the page lacks.
  await page.evaluate('globalThis.__name = (value) => value')
  await page.getByTestId('pane-item-Funnels').waitFor()
  const costOf = await meterOf(page)
  const funnel = await costOf(() =>
    timed(async () => {
      await openFunnel(page, `funnel-${name}-1`)
      await page.getByTestId('screen').first().waitFor({ timeout: 60_000 })
    }),
  )
  const costs = []
  for (let number = 1; number <= stepsOpened; number += 1) {
    await page.waitForTimeout(1500)
    costs.push(await costOf(() => timeOpening(page, number)))
  }
  await page.context().close()
  const [first, ...later] = costs
  const at = (share) => ({
    ms: quantile(
      later.map(({ ms }) => ms),
      share,
    ),
    cpuMs: quantile(
      later.map(({ cpuMs }) => cpuMs),
      share,
    ),
  })
  return {
    'list a funnel’s 60 steps, first time': funnel,
    'open the first step': first,
    'open another step, median': at(0.5),
    'open another step, slowest': at(1),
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
      Object.entries(small).map(([job, { ms, cpuMs }]) => [
        job,
        {
          'small ms': Math.round(ms),
          'large ms': Math.round(large[job].ms),
          ratio: rounded(large[job].ms / ms),
          'small page CPU ms': Math.round(cpuMs),
          'large page CPU ms': Math.round(large[job].cpuMs),
        },
      ]),
    ),
  )
} finally {
  await browser.close()
  await server.stop()
}
