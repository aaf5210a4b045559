import { mkdirSync } from 'node:fs'
import { chromium, type Page } from '@playwright/test'
import sharp from 'sharp'
import { findChromium } from '#scripts/test/chromium.ts'
import { packagePath } from '#server/platform/package-root.ts'
import { action, finishAnimations } from '../support/browser-test.ts'
import { fillCard, openCheckout, setPassword, skipOffers } from '../support/buying.ts'
import { hydrated, tap, walkQuiz } from '../support/quiz-steps.ts'
import { startServer } from '../support/running-server.ts'
import { shootResults } from './results-pictures.ts'
import { shootStudio } from './studio-pictures.ts'

// Makes the docs' pictures from the production build: `npm run screenshots`, with `-- site`, `studio` or `results` for those alone.

const folder = packagePath('docs/images')
const phone = { width: 390, height: 800 }
const scale = 1.5
const isWanted = (set: string) => process.argv.length <= 2 || process.argv.includes(set)

async function capture(page: Page) {
  await page.mouse.move(0, 0)
  await page.waitForLoadState('networkidle')
  await page.evaluate(() =>
    Promise.all([
      document.fonts.ready,
      ...[...document.images].filter((image) => image.loading !== 'lazy').map((image) => image.decode()),
    ]),
  )
  await finishAnimations(page)
  return page.screenshot()
}

async function saveRow(name: string, shots: Buffer[]) {
  const [width, height, gap] = [phone.width * scale, phone.height * scale, 40]
  const outline = (paint: string) =>
    Buffer.from(
      `<svg width="${width}" height="${height}"><rect x="2" y="2" width="${width - 4}" height="${height - 4}" rx="44" ${paint}/></svg>`,
    )
  const framed = (shot: Buffer) =>
    sharp(shot)
      .ensureAlpha()
      .composite([
        { input: outline(''), blend: 'dest-in' },
        { input: outline('fill="none" stroke="#c9d2df" stroke-width="4"') },
      ])
      .toBuffer()
  const layers = await Promise.all(
    shots.map(async (shot, index) => ({ input: await framed(shot), left: index * (width + gap), top: 0 })),
  )
  await sharp({
    create: { width: shots.length * (width + gap) - gap, height, channels: 4, background: '#0000' },
  })
    .composite(layers)
    .webp({ quality: 86 })
    .toFile(`${folder}/${name}.webp`)
}

async function shootJourney(page: Page) {
  await page.goto('/')
  await hydrated(page)
  const quiz = [await capture(page)]
  await walkQuiz(page, { until: 'not_alone' })
  quiz.push(await capture(page))
  await action(page, 'next').click()
  await walkQuiz(page, { until: 'losing_track_of_time' })
  for (const value of ['often', 'sometimes', 'often', 'rarely', 'sometimes', 'always']) await tap(page, value)
  await walkQuiz(page, { until: 'disorganisation' })
  for (const value of ['no', 'yes', 'yes', 'no', 'yes', 'no']) await tap(page, value)
  quiz.push(await capture(page))
  await walkQuiz(page, { until: 'daily_goal' })
  await tap(page, '10')
  await walkQuiz(page, { until: 'dashboard', email: 'buyer@example.com' })
  quiz.push(await capture(page))
  await saveRow('quiz', quiz)

  await walkQuiz(page)
  await page.getByRole('timer').first().waitFor()
  const sale = [await capture(page)]
  await openCheckout(page)
  await fillCard(page)
  sale.push(await capture(page))
  await action(page, 'pay').click()
  await action(page, 'accept').waitFor()
  sale.push(await capture(page))
  await skipOffers(page)
  await setPassword(page, 'a-sample-password')
  await page.goto('/account')
  await action(page, 'cancel').waitFor()
  sale.push(await capture(page))
  await saveRow('sale', sale)
}

mkdirSync(folder, { recursive: true })
const server = await startServer()
const browser = await chromium.launch({ executablePath: findChromium() })
try {
  const options = { baseURL: server.url, deviceScaleFactor: scale }
  if (isWanted('site'))
    await shootJourney(await browser.newPage({ ...options, viewport: phone, isMobile: true, hasTouch: true }))
  if (isWanted('results')) await shootResults(browser, server, folder)
  if (isWanted('studio')) await shootStudio(browser, server, folder)
} finally {
  await browser.close()
  await server.stop()
}
