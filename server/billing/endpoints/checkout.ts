import type { RouteInput } from '#core/api/contract.ts'
import type { Offer, PaymentMethod } from '#core/model/sale.ts'
import type { Account } from '../../accounts/accounts.ts'
import { readClaim } from '../../accounts/claim.ts'
import { optionalBuyer, sendSession } from '../../accounts/sessions.ts'
import type { Api } from '../../http/env.ts'
import { type ApiRequest, handle, type RequestFacts } from '../../http/handle.ts'
import { originOf } from '../../tracking/hooks.ts'
import { priceOffer } from '../catalogue.ts'
import { orderSubscription } from '../checkout.ts'
import { buyOffer } from '../offers.ts'
import { orderStatus } from '../order-status.ts'
import { sessionAfterPaying } from '../paid-session.ts'
import { shopperOf } from '../shopper.ts'
import { orderingBrowser } from './browser.ts'

type CheckoutRequest = RequestFacts & { input: RouteInput<'POST /payments/alternative/init'> }

async function order(request: CheckoutRequest, payer: Pick<Account, 'email'>, method: PaymentMethod) {
  const browser = await orderingBrowser(request, (await optionalBuyer(request.http))?.account.id)
  const shopper = await shopperOf(request)
  return orderSubscription(request.context, shopper, browser, {
    ...request.input,
    email: payer.email,
    method,
    originFor: (account) => originOf(request, shopper, { account, claimId: browser.claimId }),
  })
}

async function orderByForm(request: CheckoutRequest, payer: Pick<Account, 'email'>, method: PaymentMethod) {
  const { order_id, form } = await order(request, payer, method)
  return { order_id, form }
}

async function orderByRedirect(request: CheckoutRequest, payer: Pick<Account, 'email'>) {
  const { order_id, redirectUrl, form } = await order(request, payer, 'paypal')
  if (!redirectUrl) throw new Error(`The provider ${form.provider} gave no approval page.`)
  return { order_id, form, payment_url: redirectUrl }
}

async function orderOffer(request: ApiRequest<'POST /payments/one-time'>, type: Offer['type']) {
  const accountId = request.buyer.account.id
  const { claimId } = await orderingBrowser(request, accountId)
  const shopper = await shopperOf(request)
  return buyOffer(request.context, accountId, {
    shopper,
    claimId,
    offer: priceOffer(shopper, type, request.input),
  })
}

export function checkoutEndpoints(app: Api): void {
  handle(app, 'POST /payments/subs', (request) =>
    orderByForm(request, request.buyer.account, request.input.payment_method),
  )
  handle(app, 'POST /payments/no-auth/subs', (request) =>
    orderByForm(request, request.input, request.input.payment_method),
  )
  handle(app, 'POST /payments/alternative/init', (request) => orderByRedirect(request, request.buyer.account))
  handle(app, 'POST /payments/no-auth/alternative/init', (request) => orderByRedirect(request, request.input))
  handle(app, 'POST /payments/one-time', (request) => orderOffer(request, 'one-time'))
  handle(app, 'POST /payments/recurring-upsell', (request) => orderOffer(request, 'recurring-upsell'))

  handle(app, 'GET /payments/orders/status', async ({ context, input }) => ({
    orders: await Promise.all(input.order_ids.map((id) => orderStatus(context, id))),
  }))

  handle(app, 'GET /payments/no-auth/get-session', async ({ context, http, input, ip }) => {
    await context.limits.consume('tokensByIp', ip)
    const browser = { claimId: readClaim(http), accountId: (await optionalBuyer(http))?.account.id }
    const outcome = await sessionAfterPaying(context, browser, input)
    if (outcome.refreshToken) sendSession(http, outcome.refreshToken)
    return outcome
  })
}
