import { expectAccessible } from '../support/browser-test.ts'
import {
  expectStudio,
  field,
  goInStudio,
  newEditorContext,
  openDocument,
  submitFields,
} from '../support/studio-steps.ts'
import { expect, test } from '../support/studio-test.ts'

test.use({ serverName: 'studio-jobs' })

test('an invited copywriter edits words, but neither the Studio nor the store lets them change a price', async ({
  studio,
  browser,
  server,
}) => {
  const offer = {
    ...(await server.store.getDocument('offer-workbook')),
    _id: 'offer-for-roles',
    offerId: 'for-roles',
  }
  await server.store.create(offer)
  const context = await newEditorContext(browser, server.url)
  const writer = await context.newPage()
  const send = (path, data) =>
    context.request.post(`/lake/v2025-02-19${path}`, { data, headers: { origin: server.url } })
  const set = async (id, values) =>
    (await send('/data/mutate/production', { mutations: [{ patch: { id, set: values } }] })).status()

  await test.step('the administrator invites, and the link makes the account', async () => {
    await goInStudio(studio, '/people')
    await studio.getByRole('button', { name: 'Invite someone' }).click()
    await studio.getByLabel('E-mail address').fill('invited@example.com')
    await studio.getByRole('button', { name: 'Invite', exact: true }).click()
    await writer.goto(await studio.getByLabel('Link', { exact: true }).inputValue())
    await expect(writer.getByText('Your role: Copywriter')).toBeVisible()
    await expectAccessible(writer)
    await submitFields(writer, { name: 'Invited Writer', password: 'a long test password' })
    await expectStudio(writer)
    await expect(writer.getByRole('link', { name: /^(People|Customers|Results)$/ })).toHaveCount(0)
  })

  await test.step('the price is locked, and says why', async () => {
    await openDocument(writer, 'offer', offer._id)
    await writer.getByRole('tab', { name: 'Product and price' }).click()
    await expect(field(writer, 'price').locator('input')).toBeDisabled()
    await expect(
      writer.getByText('Only the growth team or an administrator can change prices.').first(),
    ).toBeVisible()
    await field(writer, 'name').locator('input').first().fill('Renamed workbook')
    await expect
      .poll(async () => (await server.store.getDocument(`drafts.${offer._id}`))?.name[0].value)
      .toBe('Renamed workbook')
  })

  await test.step('the store and the API refuse for themselves', async () => {
    expect(await set(`drafts.${offer._id}`, { price: 1 })).toBe(403)
    expect(await set('tariff-usd-main-1month', { fullPrice: 1 })).toBe(403)
    await server.store.patch(`drafts.${offer._id}`).set({ price: 2 }).commit()
    const actions = [
      {
        actionType: 'sanity.action.document.publish',
        draftId: `drafts.${offer._id}`,
        publishedId: offer._id,
      },
    ]
    expect((await send('/data/actions/production', { actions })).status()).toBe(403)
    expect((await server.store.getDocument(offer._id)).price).toBe(offer.price)
    expect((await context.request.get('/api/admin/customers/attention')).status()).toBe(403)
  })

  await test.step('as support they change no content, and once removed they are signed out', async () => {
    await goInStudio(studio, '/structure')
    await goInStudio(studio, '/people')
    await studio.getByLabel('Role of Invited Writer').selectOption('support')
    await expect(studio.getByText('Role changed')).toBeVisible()
    expect(await set(`drafts.${offer._id}`, { 'name[0].value': 'By support' })).toBe(403)
    await studio
      .getByRole('listitem')
      .filter({ hasText: 'Invited Writer' })
      .getByRole('button', { name: 'Remove' })
      .click()
    await studio.getByRole('button', { name: 'Remove access' }).click()
    await expect(studio.getByText('No access')).toBeVisible()
    expect(await set(`drafts.${offer._id}`, { price: 3 })).toBe(401)
  })
  await context.close()
  await server.store.transaction().delete(offer._id).delete(`drafts.${offer._id}`).commit()
})
