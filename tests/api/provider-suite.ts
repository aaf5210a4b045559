import { randomUUID } from 'node:crypto'
import { expect, test } from 'vitest'
import { compare } from '#server/billing/comparison/compare.ts'
import { quarterly, shopper, workbook } from './shop.ts'

/** What every provider must do. `get` gives the test's `api` and its `shop`, from `drive`. */
export function providerSuite(name, get) {
  const noFunds = name === 'paypal' ? '3.08' : '3.02'

  test('takes a first payment, an offer, a renewal and a refund, and lists them as the ledger has them', async () => {
    const { api, shop } = get()
    const from = api.now()
    const buyer = await shop.subscribe()
    expect(await buyer.status(buyer.order_id)).toMatchObject({ purchased: true, amount: 999 })
    expect([buyer.form.provider, buyer.attempt.provider]).toEqual([name, name])
    expect(await buyer.ok('POST /payments/one-time', workbook)).toMatchObject({ purchased: true })
    await shop.refundAsStaff(buyer, 300)
    const span = { provider: name, from, to: api.now() }
    await api.moveClock((await buyer.subscription()).next_charge_at)

    expect(await buyer.subscription()).toMatchObject({ state: 'active', next_charge_amount: 1998 })
    expect(await shop.cents()).toEqual([-300, 999, 1499, 1998])
    const listed = await shop.provider.list(span.from, span.to)
    expect(listed.map(({ kind, amount }) => `${kind} ${amount}`).sort()).toEqual([
      'charge 1499',
      'charge 999',
      'refund 300',
    ])
    expect(await compare(api.context, span)).toEqual({ findings: [], isComplete: true })
  })

  test('keeps an unpaid order payable, gives a decline its code, and takes the next try', async () => {
    const { api, shop } = get()
    const buyer = await shopper(api)
    const first = await shop.order(buyer)
    await api.advance({ minutes: 10 })
    const again = await shop.order(buyer)
    expect(again.attempt).toMatchObject({ id: first.attempt.id, providerId: first.attempt.providerId })
    expect(await buyer.status(first.order_id)).toMatchObject({ status: 'unpaid' })

    await shop.complete(again, 'declines')
    expect(await buyer.status(first.order_id)).toMatchObject({ status: 'declined', decline_code: noFunds })
    await shop.complete(await shop.order(buyer))
    expect(await buyer.status(first.order_id)).toMatchObject({ purchased: true })
    expect(await shop.cents()).toEqual([999])
  })

  test('voids a replaced order, and keeps no money if its form is paid all the same', async () => {
    const { api, shop } = get()
    const buyer = await shopper(api)
    const replaced = await shop.order(buyer)
    const wanted = await shop.order(buyer, quarterly)
    expect(await buyer.status(replaced.order_id)).toMatchObject({ status: 'closed' })
    await shop.complete(replaced).catch((refusal) => expect(refusal.status).toBe(400))
    await shop.complete(wanted)
    await shop.deliverWebhooks()
    expect(await shop.cents()).toEqual(name === 'solid' ? [-999, 999, 1999] : [1999])
    expect(await shop.provider.void(wanted.attempt)).toMatchObject({ status: 'succeeded', amount: 1999 })
  })

  test('declines a renewal with its code, and a new card then pays it', async () => {
    const { api, shop } = get()
    const buyer = await shop.subscribe({ behaviour: 'declinesLater' })
    const declined = await shop.provider.charge(await shop.chargeRequest(buyer))
    expect(declined).toMatchObject({ status: 'declined', code: noFunds })
    await api.moveClock((await buyer.subscription()).next_charge_at)
    expect(await buyer.subscription()).toMatchObject({ state: 'past_due' })

    const { id } = await buyer.subscription()
    const change = await shop.changeCard(buyer)
    expect(await buyer.ok('GET /profile/subscription/card-form', { id })).toMatchObject({
      provider: change.form.provider,
    })
    await shop.complete(change)
    expect(await buyer.status(change.order_id)).toMatchObject({ purchased: true, amount: 0 })
    await api.settle()
    expect(await buyer.subscription()).toMatchObject({
      state: 'active',
      paid_with: { method: 'solid', brand: 'visa', last4: expect.stringMatching(/^\d{4}$/) },
    })
  })

  test('saves the method for a free trial, takes nothing, and charges it when the trial ends', async () => {
    const { api, shop } = get()
    const visit = { funnel_link: 'localhost/flow/free' }
    const [tariff] = (await api.client().ok('GET /payments/catalog', visit)).subscriptions
    const buyer = await shop.subscribe({ tariff: { ...tariff, ...visit } })
    expect([(await buyer.subscription()).state, await shop.cents()]).toEqual(['trialing', []])
    await api.moveClock((await buyer.subscription()).next_charge_at)
    expect(await shop.cents()).toEqual([999])
  })

  test('charges once and refunds once however often it is asked, and never more than was paid', async () => {
    const { api, shop } = get()
    const charge = await shop.chargeRequest(await shop.subscribe())
    const paid = await shop.provider.charge(charge)
    expect(paid).toMatchObject({ status: 'succeeded', amount: 1998, currency: 'USD' })
    expect(await shop.provider.charge(charge)).toMatchObject({ status: 'succeeded', amount: 1998 })

    const payment = { id: charge.id, providerId: paid.providerId ?? null }
    const refund = { id: randomUUID(), amount: 800, currency: 'USD', payment, others: [] }
    const first = await shop.provider.refund(refund)
    expect(first).toEqual({ status: 'succeeded', providerId: expect.any(String) })
    expect(await shop.provider.refund(refund)).toEqual(first)
    const second = await shop.provider.refund({ ...refund, id: randomUUID(), others: [first.providerId] })
    const others = [first.providerId, second.providerId]
    expect(await shop.provider.refund({ ...refund, id: randomUUID(), others })).toEqual({ status: 'failed' })

    expect(await shop.cents()).toEqual([-800, -800, 999, 1998])
    const state = await shop.provider.lookUp({ ...payment, createdAt: api.now(), charge })
    expect(state).toMatchObject({ status: 'succeeded', amount: 1998 })
    expect(state.refunds).toHaveLength(2)
    expect(new Set(state.refunds.map(({ providerId }) => providerId))).toEqual(new Set(others))
  })

  test('gives access on its webhook alone, and refuses one that is changed or unsigned', async () => {
    const { api, shop } = get()
    const buyer = await shopper(api)
    await shop.complete(await shop.order(buyer))
    const webhook = shop.controls.webhooks.at(-1)
    expect((await shop.post({ ...webhook, body: `${webhook.body} ` })).status).toBe(400)
    expect((await shop.post({ ...webhook, headers: {} })).status).toBe(400)
    expect((await shop.post({ ...webhook, body: 'not JSON' })).status).toBe(400)
    expect([(await shop.post(webhook)).status, (await shop.post(webhook)).status]).toEqual([200, 200])
    expect(await buyer.mails('access')).toHaveLength(1)
    expect(await shop.cents()).toEqual([999])
  })
}

/** What only a provider across a network has: lost replies, a dashboard and disputes. */
export function adapterSuite(get) {
  test('payments-4: an offer and a refund whose replies are lost are each made once', async () => {
    const { api, shop } = get()
    const buyer = await shop.subscribe()
    shop.controls.failNext(shop.controls.chargeRoute, 'lost')
    expect(await buyer.ok('POST /payments/one-time', workbook)).toMatchObject({ purchased: true })
    shop.controls.failNext(shop.controls.refundRoute, 'lost')
    await shop.refundAsStaff(buyer, 999)
    await api.advance({ minutes: 30 })
    expect(await shop.cents()).toEqual([-999, 999, 1499])
    expect(await buyer.subscription()).toMatchObject({ state: 'ended' })
  })

  test('a renewal whose reply is lost goes back to a buyer who erases their account meanwhile', async () => {
    const { api, shop } = get()
    const buyer = await shop.subscribe()
    shop.controls.failNext(shop.controls.chargeRoute, 'lost')
    await api.moveClock((await buyer.subscription()).next_charge_at)
    await buyer.ok('POST /profile/erase', { confirm: true })
    await api.advance({ days: 2 })
    expect(await shop.cents()).toEqual([-1998, 999, 1998])
  })

  test('a renewal that never arrived is charged once in the end', async () => {
    const { api, shop } = get()
    const buyer = await shop.subscribe()
    shop.controls.failNext(shop.controls.chargeRoute, 'unsent')
    await api.moveClock((await buyer.subscription()).next_charge_at)
    expect(await shop.cents()).toEqual([999])
    await api.advance({ hours: 3 })
    expect(await shop.cents()).toEqual([999, 1998])
    expect(await buyer.subscription()).toMatchObject({ state: 'active' })
  })

  test.each([
    ['a full refund in its dashboard', 'ended', (controls, id) => controls.refundInDashboard(id, 999)],
    ['a partial refund in its dashboard', 'active', (controls, id) => controls.refundInDashboard(id, 100)],
    ['a lost dispute', 'ended', (controls, id) => controls.dispute(id, 'lost')],
    ['a dispute that is won', 'active', (controls, id) => controls.dispute(id, 'won')],
  ])('after the webhook for %s the subscription is %s', async (_name, state, happen) => {
    const { shop } = get()
    const buyer = await shop.subscribe()
    await shop.deliverWebhooks()
    happen(shop.controls, buyer.attempt.id)
    await shop.deliverWebhooks()
    expect(await buyer.subscription()).toMatchObject({ state })
  })

  test('reports an open dispute, and lists it with more payments than fit on a page', async () => {
    const { api, shop } = get()
    const from = api.now()
    const buyer = await shop.subscribe()
    const charge = await shop.chargeRequest(buyer)
    for (let count = 0; count < 6; count++) await shop.provider.charge({ ...charge, id: randomUUID() })
    shop.controls.dispute(buyer.attempt.id, 'open')
    const { disputes } = await shop.provider.lookUp(buyer.attempt)
    expect(disputes).toMatchObject([
      { status: 'open', amount: 999, currency: 'USD', reason: expect.any(String) },
    ])

    await api.advance({ hours: 4 })
    const listed = await shop.provider.list(from, from)
    expect(listed.filter(({ kind }) => kind === 'charge')).toHaveLength(7)
    expect(listed.filter(({ kind }) => kind === 'dispute')).toMatchObject([
      { providerId: disputes[0].providerId, payment: { attemptId: buyer.attempt.id } },
    ])
  })
}
