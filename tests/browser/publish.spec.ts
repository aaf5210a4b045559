import type { Page } from '@playwright/test'
import { expect, test } from '../support/browser-test.ts'
import { openCheckout, payByCard, skipOffers } from '../support/buying.ts'
import { hydrated, reachPaywall, stepOnShow, walkQuiz, openAtStep } from '../support/quiz-steps.ts'
import {
  appendCopy,
  editor,
  expectStudio,
  field,
  newEditorContext,
  openDocument,
  publish,
  publishStatus,
  submitFields,
} from '../support/studio-steps.ts'

test.describe.configure({ mode: 'serial', timeout: 180_000 })
test.use({ serverName: 'publish' })

const oldHeading = 'How old are you?'
const newHeading = 'How old are you? Roughly will do.'
const monthly = (page: Page) => page.locator('[data-tariff]').first()

let studio: Page

test.beforeAll(async ({ browser, server }) => {
  const token = new URL(server.setupLink).searchParams.get('token')
  await server.admin('/admin/setup', { ...editor, token })
  studio = await (await newEditorContext(browser, server.url)).newPage()
  await studio.goto('/studio')
  await submitFields(studio, { email: editor.email, password: editor.password })
  await expectStudio(studio)
})
test.afterAll(() => studio.context().close())

async function pay(page: Page, server, email: string) {
  await openCheckout(page, await monthly(page).getAttribute('data-tariff'))
  await payByCard(page)
  await skipOffers(page)
  return (await server.charges(email)).map(({ amount, status }) => [amount, status])
}

test('a published heading and price reach new visitors, never as drafts, and not those in mid-quiz', async ({
  browser,
  page: newcomer,
  server,
}) => {
  const draft = (id: string) => async () => JSON.stringify(await server.store.getDocument(`drafts.${id}`))
  await openDocument(studio, 'tariff', 'tariff-usd-main-1month')
  await field(studio, 'introPrice').locator('input').fill('12.34')
  await expect.poll(draft('tariff-usd-main-1month')).toContain('12.34')
  await openDocument(studio, 'step_select_one', 'step-adhd-age')
  await appendCopy(field(studio, 'heading'), ' Roughly will do.')
  await expect.poll(draft('step-adhd-age')).toContain(newHeading)
  await server.contentStatus()

  const earlier = await (await browser.newContext({ baseURL: server.url })).newPage()
  await test.step('a visitor starts while both changes are drafts', async () => {
    await earlier.goto('/')
    await expect(stepOnShow(earlier)).toContainText(oldHeading)
    expect(await earlier.content()).not.toContain('Roughly')
    await openAtStep(earlier, 'email')
  })

  await publish(studio)
  await openDocument(studio, 'tariff', 'tariff-usd-main-1month')
  await publish(studio)

  await test.step('a new visitor sees both, and is charged the new price', async () => {
    await server.contentStatus()
    const landing = await newcomer.goto('/')
    expect(await landing?.text()).toContain(newHeading)
    await expect(stepOnShow(newcomer)).toContainText(newHeading)
    const email = await reachPaywall(newcomer)
    await expect(monthly(newcomer)).toContainText('$12.34')
    expect(await pay(newcomer, server, email)).toEqual([[1234, 'paid']])
  })

  await test.step('the visitor in mid-quiz keeps the old heading and price, even after a reload', async () => {
    await earlier.goto('/flow/adhd/step/age')
    await expect(stepOnShow(earlier).getByRole('heading')).toHaveText(oldHeading)
    await earlier.goto('/')
    await hydrated(earlier)
    await walkQuiz(earlier, { email: 'earlier@example.com' })
    await expect(monthly(earlier)).toContainText('$9.99')
    expect(await pay(earlier, server, 'earlier@example.com')).toEqual([[999, 'paid']])
    await earlier.context().close()
  })
})

test('a broken publish leaves the last good version serving, and the Studio says why', async ({
  page,
  server,
}) => {
  await openDocument(studio, 'step_select_one', 'step-adhd-age')
  await expect(publishStatus(studio)).toContainText('Live in')
  await appendCopy(field(studio, 'heading'), ' {{nmae}}')
  await expect
    .poll(async () => JSON.stringify(await server.store.getDocument('drafts.step-adhd-age')))
    .toContain('nmae')
  // The Studio's own Publish would refuse it.
  await server.store.action({
    actionType: 'sanity.action.document.publish',
    draftId: 'drafts.step-adhd-age',
    publishedId: 'step-adhd-age',
  })
  await expect(publishStatus(studio)).toContainText('Visitors still get the last good version')
  await expect(publishStatus(studio)).toContainText('nmae')

  await page.goto('/')
  await expect(stepOnShow(page)).toContainText(newHeading)
  expect(await page.content()).not.toContain('nmae')
})
