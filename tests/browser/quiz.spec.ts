import { stepDefinitions } from '#core/steps/step-definitions.ts'
import { action, expect, expectAccessible, newEmail, screenNamed, test } from '../support/browser-test.ts'
import {
  expectStep,
  holdScripts,
  hydrated,
  openAtStep,
  option,
  stepOnShow,
  submitEmail,
  tap,
  walkQuiz,
} from '../support/quiz-steps.ts'
import { isBatch, trackedEvents } from '../support/tracked-events.ts'

const colorOf = (locator, property) =>
  locator.evaluate((element, name) => getComputedStyle(element)[name], property)

test('the showcase shows all 17 step types to a visitor who takes the first option, each accessible and without overflow', async ({
  page,
}) => {
  test.slow()
  // Loaders stand still while they are checked.
  await page.clock.install()
  await page.addInitScript(() => {
    const realSetTimeout = window.setTimeout
    window.setTimeout = (run, ms, ...rest) => realSetTimeout(run, ms >= 1000 ? ms + 600_000 : ms, ...rest)
  })
  await page.goto('/flow/showcase')
  await hydrated(page)
  const checked = new Set()
  await walkQuiz(page, {
    async onStep({ type }) {
      if (!checked.has(type)) await expectAccessible(page)
      checked.add(type)
      if (stepDefinitions[type].role === 'loader') await page.clock.fastForward(620_000)
    },
  })
  expect(checked).toEqual(new Set(Object.keys(stepDefinitions)))
  expect(checked.size).toBe(17)
})

test('Back, ours and the browser’s, passes over a skipped step and shows the answer, and Next keeps it', async ({
  page,
}) => {
  await openAtStep(page, 'skills', 'showcase')
  await action(page, 'back').click()
  await expectStep(page, 'how_it_works')
  await action(page, 'next').click()
  await expectStep(page, 'skills')

  await page.goto('/flow/showcase/step/experience')
  await expect(option(page, 'new')).toHaveAttribute('aria-pressed', 'true')
  await action(page, 'next').click()
  await expectStep(page, 'age')
  await page.goBack()
  await expectStep(page, 'experience')
  await tap(page, 'regular')
  const steps = await walkQuiz(page, { until: 'skills' })
  expect(steps.map((step) => step.id)).toEqual(['age', 'gender', 'first_name', 'hello', 'favorite_game'])
  await page.goBack()
  await expectStep(page, 'favorite_game')
  await page.goForward()
  await expectStep(page, 'skills')
})

test('each step has its own address, a reload stays on it, and one that the answers do not lead to gives the real position', async ({
  page,
}) => {
  await page.goto('/flow/adhd/paywall')
  await expectStep(page, 'age')
  await tap(page, '25-34')
  await tap(page, 'unsure')
  await page.goBack()
  await page.reload()
  await expect(page).toHaveURL('/flow/adhd/step/adhd_symptoms')
  await expect(option(page, 'unsure')).toHaveAttribute('aria-pressed', 'true')
  for (const address of ['step/email', 'step/unknown', 'checkout', '']) {
    await page.goto(`/flow/adhd/${address}`)
    await expect(page).toHaveURL('/flow/adhd/step/adhd_symptoms_first_notice')
  }
})

test('saved progress expires after 24 hours', async ({ page }) => {
  await page.goto('/')
  await tap(page, '25-34')
  await page.clock.setFixedTime(Date.now() + 23.9 * 3_600_000)
  await page.goto('/')
  await expectStep(page, 'adhd_symptoms')
  await page.clock.setFixedTime(Date.now() + 24.1 * 3_600_000)
  await page.reload()
  await expectStep(page, 'age')
  await expect(option(page, '25-34')).toHaveAttribute('aria-pressed', 'false')

  await test.step('but not under a visitor who carries on in the open page', async () => {
    await hydrated(page)
    await tap(page, '25-34')
    await page.clock.setFixedTime(Date.now() + 50 * 3_600_000)
    await tap(page, 'unsure')
    await page.reload()
    await expectStep(page, 'adhd_symptoms_first_notice')
  })
})

test('a required multiple choice asks for an answer, and progress counts the answered steps', async ({
  page,
}) => {
  await page.emulateMedia({ reducedMotion: 'no-preference' })
  await openAtStep(page, 'adhd_impact_areas')
  await expect(page.getByRole('progressbar')).toHaveAttribute('aria-valuenow', '11')
  await action(page, 'next').click()
  await expect(stepOnShow(page).getByRole('alert')).toHaveText('Choose at least one answer to continue.')
  await option(page, 'work').click()
  await action(page, 'next').click()
  await expect(page.getByRole('progressbar')).toHaveAttribute('aria-valuenow', '14')
  expect(await colorOf(stepOnShow(page), 'animationDuration')).toBe('0.3s')
})

test('the summary and the plan are computed from the answers, and flags hide Back, the menu and progress', async ({
  page,
}) => {
  await openAtStep(page, 'losing_track_of_time')
  for (const value of ['never', 'rarely', 'sometimes', 'often', 'never', 'never']) await tap(page, value)
  await action(page, 'next').click()
  await expectStep(page, 'disorganisation')
  for (const value of ['yes', 'no', 'no', 'no', 'no', 'yes']) await tap(page, value)
  // 0 + 1 + 2 + 3 + 0 + 0 and two statements: 8 of 30 points.
  await expect(page.getByRole('meter')).toHaveAttribute('aria-valuenow', '27')
  await expect(stepOnShow(page)).toContainText(/not a diagnosis|no diagnosis/)
  await expect(action(page, 'back')).toHaveCount(0)
  await expect(page.getByRole('button', { name: 'Menu' })).toBeHidden()

  await walkQuiz(page, { until: 'daily_goal' })
  await tap(page, '20')
  await walkQuiz(page, { until: 'dashboard' })
  await expect(page.getByRole('progressbar')).toHaveCount(0)
  await expect(page.getByRole('button', { name: 'Menu' })).toBeVisible()
  await expect(stepOnShow(page)).toContainText(/20 min\/day.*140 min.*280 min.*420 min.*560 min/)
})

test('copy uses the visitor’s name as text, with the step’s accent and the funnel’s button colour', async ({
  page,
}) => {
  await openAtStep(page, 'first_name', 'showcase')
  await action(page, 'next').click()
  await expect(stepOnShow(page).getByRole('alert')).toHaveText('Enter your name to continue.')
  await page.locator('[name="name"]').fill('<b>{{age}}</b>')
  await page.keyboard.press('Enter')
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Nice to meet you, <b>{{age}}</b>!')
  await expect(stepOnShow(page)).toContainText('Everyone starts at level one')
  await page.mouse.move(0, 0)
  await expect(action(page, 'next')).toHaveCSS('background-color', 'rgb(91, 63, 201)')
  await expect(action(page, 'next')).toHaveCSS('border-radius', '12px')
  expect(await colorOf(page.getByText('About you'), 'color')).toBe('rgb(101, 70, 215)')
})

test('the quiz timer runs from a stored deadline through suspension and a reload, and its popup moves on to an unlimited one', async ({
  page,
}) => {
  const start = Date.now()
  await page.clock.setFixedTime(start)
  await openAtStep(page, 'notices_patterns', 'showcase')
  await expect(page.getByRole('timer')).toHaveText('15:00')
  await page.clock.setFixedTime(start + 300_000)
  await expect(page.getByRole('timer')).toHaveText('10:00')
  await page.reload()
  await expect(page.getByRole('timer')).toHaveText('10:00')

  await page.clock.setFixedTime(start + 901_000)
  await expect(page.getByRole('dialog')).toContainText('Time’s up')
  await expectAccessible(page)
  await page.getByRole('dialog').getByRole('button').click()
  await expectStep(page, 'best_time')
  await page.clock.setFixedTime(start + 901_000 + 1_000_000)
  await expect(page.getByRole('timer')).toHaveText('16:40')
  await expect(page.getByRole('dialog')).toHaveCount(0)
})

test('the e-mail step checks the address, suggests a fix, sends no answer before consent, and registers with the current answers', async ({
  page,
}) => {
  const events = trackedEvents(page)
  const posts = []
  page.on(
    'request',
    (request) =>
      request.method() === 'POST' &&
      !isBatch(request.url()) &&
      posts.push({ path: new URL(request.url()).pathname, body: request.postDataJSON() }),
  )
  await openAtStep(page, 'email')
  const field = page.locator('[name="email"]')
  await expect(field).toHaveAttribute('autocomplete', 'off')
  await field.fill('two..dots@example.com')
  await action(page, 'next').click()
  await expect(stepOnShow(page).getByRole('alert')).toContainText('Enter an address like')

  const name = newEmail().split('@')[0]
  await field.fill(`${name.toUpperCase()}@gmial.com`)
  await expect(page.getByRole('button', { name: /Did you mean/ })).toBeVisible()
  await expectAccessible(page)
  await page.getByRole('button', { name: `Did you mean ${name}@gmail.com?` }).click()
  await action(page, 'next').click()
  await expect(stepOnShow(page).getByRole('alert')).toContainText('Tick the first box')
  expect(posts).toEqual([])
  expect(events.map(({ name, properties }) => [name, properties])).toEqual([
    ['step_view', { step: 'email' }],
    ['email_screen_view', {}],
  ])

  await page.locator('[type="checkbox"][required]').check()
  await action(page, 'next').click()
  await expectStep(page, 'dashboard')
  const [register, sync] = posts
  expect([register.path, sync.path]).toEqual([
    '/api/auth/web/funnel/register',
    '/api/payments/no-auth/sync-customer-data',
  ])
  expect(sync.body).toEqual(register.body)
  const visitorId = (await page.context().cookies()).find((cookie) => cookie.name === 'VISITOR_ID').value
  expect(register.body).toMatchObject({
    login: `${name}@gmail.com`,
    client_id: visitorId,
    metadata: {
      user_agent: expect.stringContaining('Chrome'),
      amplitude_id: visitorId,
      localization: 'en',
      pixel_events: [
        { name: 'CompleteRegistration', id: expect.any(String) },
        { name: 'Purchase', id: expect.any(String) },
      ],
      funnel_type: 'adhd',
      age_group: '18-24',
      improvement_areas: ['memory'],
    },
    consents: { health_data: { granted: true }, marketing: { granted: false } },
  })
  const stored = await page.evaluate(() => Object.keys(localStorage))
  expect(stored).toEqual(
    expect.arrayContaining(['refreshToken', 'funnel_progress:adhd', 'saved_answers:adhd']),
  )
})

test('an address that has an account is offered sign-in, and can still go on', async ({ page, request }) => {
  const login = newEmail()
  await request.post('/api/auth/web/funnel/register', {
    headers: { 'x-api-key': 'public', version: '1' },
    data: { login },
  })
  await openAtStep(page, 'email')
  await submitEmail(page, login)
  await expect(screenNamed(page, 'quiz').getByRole('link', { name: 'Sign in' })).toHaveAttribute(
    'href',
    '/sign-in',
  )
  await action(page, 'next').click()
  await expectStep(page, 'dashboard')
})

test('a double click answers one question, before hydration and after', async ({ page }) => {
  const releaseScripts = await holdScripts(page)
  await page.goto('/', { waitUntil: 'domcontentloaded' })
  await option(page, '18-24').dblclick()
  releaseScripts()
  await hydrated(page)
  await expectStep(page, 'adhd_symptoms')
  await option(page, 'unsure').dblclick()
  await expectStep(page, 'adhd_symptoms_first_notice')
})
