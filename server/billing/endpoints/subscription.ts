import type { Buyer } from '../../accounts/sessions.ts'
import type { AppContext } from '../../context.ts'
import type { Api } from '../../http/env.ts'
import { handle } from '../../http/handle.ts'
import { cancelByLink, mailCancelLink, previewCancelLink } from '../cancel-link.ts'
import { cancel, cancelAll, ownSubscription, previewCancellation, undoCancellation } from '../cancellation.ts'
import { orderCardChange } from '../checkout.ts'
import { subscriptionsOf } from '../purchases.ts'
import { receiptsOf } from '../receipts.ts'
import { only, withBuyer, type Work } from '../records.ts'
import { freeDaysOnOffer, takeSaveOffer } from '../save-offer.ts'
import type { SubscriptionRow } from '../tables.ts'
import { orderingBrowser } from './browser.ts'

interface SubscriptionRequest {
  context: AppContext
  buyer: Buyer
  input: { id: string }
}

type Change<Result> = (work: Work, subscription: SubscriptionRow) => Promise<Result>

const withSubscription = <Result>({ context, buyer, input }: SubscriptionRequest, change: Change<Result>) =>
  withBuyer(context, buyer.account.id, async (work) => change(work, await ownSubscription(work, input.id)))

async function changeAndShow(request: SubscriptionRequest, change: Change<void>) {
  const { context, buyer, input } = request
  await context.limits.consume('writesByAccount', buyer.account.id)
  await withSubscription(request, change)
  return only((await subscriptionsOf(context, buyer.account.id)).filter((each) => each.id === input.id))
}

export function subscriptionEndpoints(app: Api): void {
  handle(app, 'GET /profile/recurring-upsells', async ({ context, buyer }) =>
    (await subscriptionsOf(context, buyer.account.id)).filter((each) => each.type === 'recurring-upsell'),
  )
  handle(app, 'GET /profile/receipts', ({ context, buyer }) => receiptsOf(context, buyer.account.id))

  handle(app, 'GET /profile/subscription/cancel-preview', (request) =>
    withSubscription(request, async (work, subscription) => ({
      ...(await previewCancellation(work, subscription)),
      save_offer_available: Boolean(freeDaysOnOffer(work, subscription)),
    })),
  )
  handle(app, 'POST /profile/subscription/cancel', (request) =>
    withSubscription(request, (work, subscription) => cancel(work, subscription, request.input)),
  )
  handle(app, 'DELETE /profile/subscriptions/all', async ({ context, buyer }) => ({
    cancellations: await withBuyer(context, buyer.account.id, cancelAll),
  }))
  handle(app, 'POST /profile/subscription/undo-cancel', (request) => changeAndShow(request, undoCancellation))
  handle(app, 'POST /profile/subscription/save-offer', (request) => changeAndShow(request, takeSaveOffer))

  handle(app, 'POST /profile/subscription/change-card', async (request) => {
    const accountId = request.buyer.account.id
    const browser = await orderingBrowser(request, accountId)
    const { order_id, form } = await orderCardChange(request.context, accountId, browser, request.input.id)
    return { order_id, form }
  })

  handle(app, 'POST /payments/no-auth/cancel/request', async ({ context, input, ip }) => {
    await context.limits.consume('mailsByIp', ip)
    await context.limits.consume('mailsByEmail', `cancel:${input.email}`)
    await mailCancelLink(context, input.email)
    return {}
  })
  handle(app, 'POST /payments/no-auth/cancel/preview', async ({ context, input, ip }) => {
    await context.limits.consume('tokensByIp', ip)
    return { cancellations: await previewCancelLink(context, input.token) }
  })
  handle(app, 'POST /payments/no-auth/cancel/confirm', async ({ context, input, ip }) => {
    await context.limits.consume('tokensByIp', ip)
    return { cancellations: await cancelByLink(context, input.token, input) }
  })
}
