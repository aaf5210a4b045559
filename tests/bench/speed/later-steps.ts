import { setTimeout as sleep } from 'node:timers/promises'
import { quantile } from '#scripts/bench/timing.ts'
import { hydrated } from '../../support/quiz-steps.ts'
import { adLink, withSite } from './site.ts'
import { openSlowPhone, withBrowser } from './slow-phone.ts'

const runs = Number(process.env.BENCH_RUNS ?? 7)
const readingMs = 600
const mostTaps = 200

/** In the page: for each step, the time from the tap that left the one before until its first frame, and how far it then shifted. */
function watchSteps() {
  const steps = (globalThis.watchedSteps = [])
  let tappedAt: number | undefined
  let onShow: string | undefined
  addEventListener('pointerup', ({ timeStamp }) => (tappedAt = timeStamp), true)
  new MutationObserver(() => {
    const id = document.querySelector<HTMLElement>('[data-step-id]')?.dataset.stepId
    if (!id || id === onShow) return
    onShow = id
    const step = { id, tappedAt, shift: 0 }
    tappedAt = undefined
    steps.push(step)
    // A message posted in a frame arrives once that frame has been laid out and painted.
    const painted = new MessageChannel()
    painted.port1.onmessage = () => Object.assign(step, { shownAt: performance.now() })
    requestAnimationFrame(() => painted.port2.postMessage(0))
  }).observe(document, { childList: true, subtree: true })
  new PerformanceObserver((list) => {
    for (const { startTime, value } of list.getEntries()) {
      const step = steps.findLast(({ shownAt }) => shownAt < startTime)
      if (step) step.shift += value
    }
  }).observe({ type: 'layout-shift' })
}

/** In the page: where to tap next. Undefined on a loader, which moves on by itself, and null at the e-mail step. */
function nextTarget() {
  const step = document.querySelector<HTMLElement>('[data-step-id]')
  if (step?.dataset.stepType === 'email') return null
  const isAnswered = step?.querySelector('[aria-checked="true"]')
  const target =
    (!isAnswered && step?.querySelector('[data-option]')) || step?.querySelector('[data-action="next"]')
  target?.scrollIntoView({ block: 'nearest' })
  const box = target?.getBoundingClientRect()
  return box && { x: box.x + box.width / 2, y: box.y + box.height / 2 }
}

async function walk(browser, url: string) {
  const { page, session, touch, close } = await openSlowPhone(browser)
  try {
    await page.addInitScript(watchSteps)
    await page.goto(url, { waitUntil: 'networkidle' })
    await hydrated(page)
    // A step that waited for the network would now never come.
    await session.send('Network.setBlockedURLs', { urls: ['*/api/*'] })
    // Playwright's own clicks and waits run scripts in the page, which would be timed as the step's.
    for (let taps = 0, target; (target = await page.evaluate(nextTarget)) !== null; taps++) {
      if (taps > mostTaps) throw new Error(`The quiz is stuck at ${page.url()}.`)
      if (target) await touch(target)
      await sleep(readingMs)
    }
    return (await page.evaluate('watchedSteps')).filter(({ tappedAt, shownAt }) => tappedAt && shownAt)
  } finally {
    await close()
  }
}

export const laterSteps = () =>
  withSite((server) =>
    withBrowser(async (browser) => {
      const seen = []
      for (let run = 0; run < runs; run++) seen.push(...(await walk(browser, server.url + adLink)))
      const steps = [...Map.groupBy(seen, ({ id }) => id)]
        .map(([id, each]) => ({
          id,
          'median ms': Math.round(
            quantile(
              each.map(({ shownAt, tappedAt }) => shownAt - tappedAt),
              0.5,
            ),
          ),
          'worst layout shift': Number(Math.max(...each.map(({ shift }) => shift)).toFixed(4)),
        }))
        .toSorted((a, b) => b['median ms'] - a['median ms'])
      console.log(
        `${steps.length} steps, with a median of ${quantile(
          steps.map((step) => step['median ms']),
          0.5,
        )} ms. The slowest, and any that shift:`,
      )
      console.table(steps.filter((step, index) => index < 5 || step['worst layout shift'] > 0))
    }),
  )
