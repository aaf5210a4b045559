import { goInStudio } from '../support/studio-steps.ts'
import { expect, test } from '../support/studio-test.ts'

test.use({ serverName: 'studio-jobs' })

test('someone is added to the alerts, gets a test, and is removed again', async ({ studio, server }) => {
  const address = 'oncall@example.com'
  const button = (name) => studio.getByRole('button', { name, exact: true })
  await goInStudio(studio, '/results/alerts')
  await expect(studio.getByText('Nobody gets alerts yet.')).toBeVisible()
  await expect(button('Send a test')).toBeDisabled()

  await studio.getByLabel('Address to add').fill('oncall')
  await button('Add').click()
  await expect(studio.getByText('Type one e-mail address')).toBeVisible()
  await studio.getByLabel('Address to add').fill(address)
  await studio.keyboard.press('Enter')
  await button('Send a test').click()
  await expect(studio.getByText('The test was sent.')).toBeVisible()
  expect(await server.mails(address)).toMatchObject([{ subject: 'Test (sandbox): Alerts reach you' }])

  await button(`Remove ${address}`).click()
  await expect(studio.getByText('Nobody gets alerts yet.')).toBeVisible()
})
