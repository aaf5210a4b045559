import { readFile } from 'node:fs/promises'
import { clientElsewhere, subscribe } from '../support/browser-buyers.ts'
import { newEmail } from '../support/browser-test.ts'
import { pdfText } from '../support/pdf.ts'
import { goInStudio, openDocument } from '../support/studio-steps.ts'
import { expect, test } from '../support/studio-test.ts'

test.use({ serverName: 'studio-jobs' })

test('support finds a buyer, acts for them and reads their mail', async ({ studio: page, server }) => {
  const name = '<b>Test</b> Buyer'
  const buyer = await subscribe(clientElsewhere(server), { card: '5555555555554444', name })
  const corrected = newEmail()
  const dialog = page.getByRole('dialog')
  const section = (title) => page.getByRole('region', { name: title, exact: true })
  const button = (text) => page.getByRole('button', { name: text, exact: true })

  async function act(opener, fields, confirmText) {
    await button(opener).click()
    for (const [label, value] of Object.entries(fields)) await dialog.getByLabel(label).fill(value)
    await expect(button(confirmText)).toBeDisabled()
    await dialog.getByLabel('Reason').fill('They wrote in')
    await button(confirmText).dblclick()
    await expect(dialog).toHaveCount(0)
  }

  await test.step('by the last four digits and the amount', async () => {
    await goInStudio(page, '/customers')
    await page.getByLabel('last four digits').fill('4444')
    await page.getByLabel('Amount').fill('$9.99')
    await section('Matches').getByRole('link', { name: buyer.email }).click()
    await expect(page.getByRole('heading', { name: buyer.email })).toBeVisible()
    await expect(page.getByText(name)).toBeVisible()
  })

  await test.step('refund, free days, address, access and cancelling, each once and logged', async () => {
    await act('Refund…', { 'Amount in USD': '2,50' }, 'Refund $2.50')
    await expect(section('Payments')).toContainText('$2.50 refunded')
    await act('Grant free days…', { Days: '3' }, 'Grant 3 days')
    await act('Correct the address…', { 'New address': corrected }, 'Change the address')
    await act('Resend access…', {}, 'Send the link')
    await act('Cancel…', {}, 'Stop renewing')
    await expect(section('Subscriptions')).toContainText('Cancelled')
    await button('Staff actions').click()
    await expect(section('Timeline').getByRole('listitem')).toHaveText(
      ['Cancelled', 'sign-in link', corrected, 'Added 3 days', 'refund of \\$2.50'].map(
        (what) => new RegExp(`UTC.*${what}.*By Test Editor.*Why: They wrote in`),
      ),
    )
  })

  await test.step('the agreement record, and its PDF', async () => {
    await button('Agreement').click()
    await expect(dialog).toContainText('$19.98 for 1 month, renewing until cancelled')
    const saving = page.waitForEvent('download')
    await dialog.getByRole('link', { name: 'Download as PDF' }).click()
    expect(await pdfText(await readFile(await (await saving).path()))).toContain('Refunded $2.50')
    await dialog.getByRole('button', { name: 'Close dialog' }).click()
  })

  const customerPath = new URL(page.url()).pathname.replace('/studio', '')
  const frame = page.getByTitle('The mail')

  await test.step('the inbox shows a mail in a frame that runs no script', async () => {
    await goInStudio(page, '/inbox')
    await page.getByLabel('Search the inbox').fill(buyer.email)
    await page.getByRole('button', { name: new RegExp(`receipt for \\$9.99.*${buyer.email}`) }).click()
    await expect(frame.contentFrame().getByRole('heading')).toHaveText('Thank you for your payment')
    await expect(frame).toHaveAttribute('sandbox', 'allow-popups allow-popups-to-escape-sandbox')
  })

  await test.step('erasing', async () => {
    await goInStudio(page, customerPath)
    await act('Erase…', { 'to confirm': corrected }, 'Erase for good')
    await expect(page.getByRole('heading', { name: 'Erased customer' })).toBeVisible()
    await expect(section('Timeline')).not.toContainText('buyer-')
  })

  await test.step("a template's preview follows its draft, and names a wrong placeholder", async () => {
    const published = await server.store.getDocument('mail-trialReminder')
    const heading = [{ ...published.heading[0], value: 'Only {{amount}} {{nonsense}}' }]
    await openDocument(page, 'mailTemplate', published._id)
    await page.getByRole('tab', { name: 'Preview' }).click()
    await expect(frame.contentFrame().getByRole('heading')).toHaveText('When your trial ends')
    await expect(page.getByText('{{cancelBy}}', { exact: true })).toBeVisible()
    const draft = await server.store.create({ ...published, _id: `drafts.${published._id}`, heading })
    await expect(frame.contentFrame().getByRole('heading')).toHaveText('Only $19.98')
    await expect(page.getByText('This mail has no placeholder {{nonsense}}.')).toBeVisible()
    await server.store.delete(draft._id)
  })
})
