import { readFile } from 'node:fs/promises'
import { submitSignIn } from '../support/account-steps.ts'
import { clientElsewhere, clientIn, password, subscribe } from '../support/browser-buyers.ts'
import { action, expect, expectAccessible, screenNamed, test } from '../support/browser-test.ts'
import { downloadPdf, pdfText } from '../support/pdf.ts'

async function buyerWithReport(client) {
  const { email } = await subscribe(client, { name: 'Ada' })
  const result = { test_id: 'iq', score: 118, correct_answers: 21, seconds_taken: 754 }
  return { email, id: (await client.ok('POST /web/iq-tests/report', result)).id }
}

test('the account leads to each report, with its charts, and offers the other tests', async ({ page }) => {
  const client = clientIn(page)
  await buyerWithReport(client)
  const [{ id, config }] = await client.ok('GET /web/archetype-tests')
  const answers = config.steps.map((step, index) => ({
    stepId: step.id,
    value: step.options[step.answerKey === 'the_sage' || index % 5 < 2 ? 0 : 1].id,
  }))
  await client.ok('POST /web/archetype-tests/report', { test_id: id, answers })

  await page.goto('/account')
  await expect(action(page, 'open-report')).toHaveText([/^The Sage/, /^118High average.*Self-reported/])
  await expect(action(page, 'take-test')).toHaveText([
    'Start the test',
    'Start the test',
    'Take it again',
    'Take it again',
  ])
  await expectAccessible(page)

  await action(page, 'open-report').first().click()
  const report = screenNamed(page, 'report')
  await expect(report.locator('h1')).toHaveText('Your top result The Sage')
  const bars = report.getByRole('region', { name: 'Your profile', exact: true }).getByRole('listitem')
  await expect(bars).toHaveCount(12)
  await expect(bars.first()).toHaveText('1The Sage100%')
  await expect(report.getByRole('heading', { name: 'Blind spots' })).toHaveCount(3)
  await expect(action(page, 'download-certificate')).toHaveCount(0)
  await expectAccessible(page)

  await page.goBack()
  await action(page, 'open-report').last().click()
  await expect(report.locator('h1')).toHaveText('Your IQ 118')
  await expect(report.getByRole('img', { name: /bell curve.*118/ })).toBeVisible()
  await expect(report.locator('[aria-current]')).toContainText('High average')
  await expectAccessible(page)
})

test('a report’s link asks for sign-in, and its downloads outlast the session cookie', async ({
  page,
  context,
  server,
}) => {
  const { email, id } = await buyerWithReport(clientElsewhere(server))
  await page.goto(`/report?id=${id}`)
  await expect(screenNamed(page, 'sign-in')).toBeVisible()
  await submitSignIn(page, email, password)
  const holder = page.locator('[name="holder"]')
  await expect(holder).toHaveValue('Ada')

  await context.setOffline(true)
  await action(page, 'download-report').click()
  await expect(page.locator('[data-error="offline"]')).toBeVisible()
  await context.setOffline(false)
  await context.clearCookies({ name: 'fw_session' })
  expect(await downloadPdf(page, 'report')).toContain('Your IQ 118')

  await holder.fill(' ')
  await action(page, 'download-certificate').click()
  await expect(page.getByText('Enter the name to print.')).toBeVisible()
  await holder.fill('Ada Żółć')
  expect(await downloadPdf(page, 'certificate')).toContain('Awarded to Ada Żółć')
  await page.reload()
  await expect(holder).toHaveValue('Ada Żółć')

  await page.goto(`/report?id=${(await buyerWithReport(clientElsewhere(server))).id}`)
  await expect(page.getByRole('heading', { name: 'We can’t find this report' })).toBeVisible()
})

test.describe('in another app’s browser', () => {
  test.use({
    userAgent:
      'Mozilla/5.0 (Linux; Android 14; Pixel 8; wv) AppleWebKit/537.36 (KHTML, like Gecko) Version/4.0 Chrome/130.0.0.0 Mobile Safari/537.36 Instagram 350.0.0.0 Android',
  })

  test('a download is an address that the phone can open without the app’s cookies', async ({ page }) => {
    const { id } = await buyerWithReport(clientIn(page))
    await page.goto(`/report?id=${id}`)
    const [download] = await Promise.all([
      page.waitForEvent('download'),
      action(page, 'download-report').click(),
    ])
    expect(await pdfText(await readFile(await download.path()))).toContain('Your IQ 118')
    expect((await fetch(download.url())).headers.get('content-type')).toBe('application/pdf')
    await expect(page.getByRole('link', { name: 'Open the PDF in your browser' })).toHaveAttribute(
      'href',
      /^intent:.*ticket=/,
    )
  })
})
