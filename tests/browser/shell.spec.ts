import { action, expect, expectAccessible, screenNamed, test } from '../support/browser-test.ts'
import { expectStep, hydrated, openAtStep, walkQuiz } from '../support/quiz-steps.ts'
import { countryHeader } from '../support/running-server.ts'

test('the header has the logo, the account icon and a menu dialog, and the look follows the design constants', async ({
  page,
}) => {
  await page.setViewportSize({ width: 1440, height: 900 })
  await page.goto('/')
  await hydrated(page)
  const header = page.getByRole('banner')
  expect(await header.boundingBox()).toMatchObject({ width: 1160 })
  expect(await header.getByRole('img').boundingBox()).toMatchObject({ width: 106, height: 32 })
  expect(await page.getByRole('contentinfo').boundingBox()).toMatchObject({ height: 68 })
  await expect(page.locator('html')).toHaveCSS('font-size', '10px')
  await expect(page.locator('body')).toHaveCSS('background-color', 'rgb(242, 245, 249)')
  await expect(header).toContainText('Test mode')
  await expect(header.getByRole('link', { name: 'Sign in' })).toHaveAttribute('href', '/sign-in')
  await expectAccessible(page)

  await header.getByRole('button', { name: 'Menu' }).click()
  const menu = page.getByRole('dialog', { name: 'Menu' })
  await expect(menu.getByRole('link', { name: 'Cancel a subscription' })).toHaveAttribute('href', '/cancel')
  await expect(menu.getByRole('link').last()).toHaveAttribute('href', /^mailto:/)
  await expectAccessible(page)
  await page.keyboard.press('Escape')
  await expect(header.getByRole('button', { name: 'Menu' })).toBeFocused()
})

test('the logo returns to the session’s funnel, or else to the default one', async ({ page }) => {
  const logo = page.getByRole('banner').getByRole('link').first()
  await page.goto('/sign-in')
  await expect(logo).toHaveAttribute('href', '/flow/default')
  await page.goto('/?funnel_id=showcase')
  await expect(logo).toHaveAttribute('href', '/flow/showcase')
  await page.goto('/sign-in')
  await expect(logo).toHaveAttribute('href', '/flow/showcase')
})

test('the footer’s address is text in the US, AE and SG and an image elsewhere, above legal links that open in a new tab', async ({
  page,
}) => {
  const footer = page.getByRole('contentinfo')
  for (const country of ['US', 'AE', 'SG', 'NZ']) {
    await page.setExtraHTTPHeaders({ [countryHeader]: country })
    await page.goto('/en/flow/adhd')
    await expect(footer.locator('address')).toHaveCount(country === 'NZ' ? 0 : 1)
    await expect(footer.getByRole('img', { name: /\d/ })).toHaveCount(country === 'NZ' ? 1 : 0)
  }
  const links = await footer
    .getByRole('link')
    .evaluateAll((all) => all.map((link) => [link.getAttribute('href'), link.target]))
  expect(links).toEqual(['tos', 'privacy', 'subscription'].map((kind) => [`/legal/${kind}.pdf`, '_blank']))
  expect((await page.request.get(links[0][0])).headers()['content-type']).toBe('application/pdf')
})

test('each variant has its own title and share card', async ({ page, server }) => {
  async function cardAt(host: string) {
    await page.goto(server.url.replace('localhost', host))
    const meta = (name: string) => page.locator(`head meta[property="og:${name}"]`).getAttribute('content')
    expect(await meta('title')).toBe(await page.title())
    return { title: await page.title(), image: await meta('image') }
  }
  const [adhd, iq] = [await cardAt('localhost'), await cardAt('iq.localhost')]
  expect(adhd.title).toMatch(/self.discovery.*brain training/i)
  expect(iq.title).toMatch(/IQ/)
  expect(iq.image).not.toBe(adhd.image)
  expect((await page.request.get(iq.image)).headers()['content-type']).toBe('image/png')
})

test('an unknown funnel gives a 404 page with a link to the default one', async ({ page }) => {
  expect((await page.goto('/flow/nope')).status()).toBe(404)
  await expectAccessible(page)
  await screenNamed(page, 'not-found').getByRole('link').click()
  await expectStep(page, 'age')
})

test('a screen that cannot load shows the error page, and trying again carries on from there', async ({
  page,
}) => {
  await page.clock.install()
  await page.route('**/api/content/*/en/sale', (route) => route.fulfill({ status: 502 }))
  await openAtStep(page, 'email')
  await walkQuiz(page, { until: 'dashboard' })
  await action(page, 'next').click()
  await expect(async () => {
    await page.clock.fastForward(6000)
    await expect(screenNamed(page, 'error')).toBeVisible({ timeout: 200 })
  }).toPass()
  await expectAccessible(page)
  await page.unrouteAll()
  await action(page, 'next').click()
  await expect(screenNamed(page, 'paywall')).toBeVisible()
})
