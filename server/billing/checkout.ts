import { and, desc, eq } from 'drizzle-orm'
import { flowPath } from '#core/addresses.ts'
import { ApiError } from '#core/api/errors.ts'
import type { PaymentMethod } from '#core/model/sale.ts'
import { type Account, findAccountByEmail, findOrCreateAccount } from '../accounts/accounts.ts'
import type { AppContext } from '../context.ts'
import { planCheckoutReminder } from '../reminders/checkout-reminder.ts'
import type { Origin } from '../tracking/origin.ts'
import { ownSubscription } from './cancellation.ts'
import { orderLifetime, priceTariff } from './catalogue.ts'
import { alreadySubscribed, placeHostedOrder } from './hosted-payment.ts'
import { orderStatus } from './order-status.ts'
import { formForNewCard } from './providers/choose.ts'
import { providerNameFor } from './providers/registry.ts'
import { liveSubscription, withBuyer } from './records.ts'
import { type Shopper, termsFor } from './shopper.ts'
import { orders } from './tables.ts'
import { holdPrices } from './timers.ts'
import { later } from './waits.ts'

/** The browser that orders. */
export interface Browser {
  claimId: string
  origin: string
  /** The account that it is signed in to. */
  accountId: string | undefined
}

interface Checkout {
  email: string
  product_id: string
  price: number | string
  method: PaymentMethod
  return_path?: string
  /** Asked only of an order that is about to be placed. */
  originFor?(account: Account): Promise<Origin | undefined>
}

const payButtonStrings: Partial<Record<PaymentMethod, string>> = {
  solid: 'checkout.pay',
  paypal: 'checkout.payWithPaypal',
}

export async function orderSubscription(
  context: AppContext,
  shopper: Shopper,
  browser: Browser,
  asked: Checkout,
) {
  const { funnel, country } = shopper
  const { email, method } = asked
  const { claimId, origin } = browser
  // Before the price, so that a buyer who repeats a paid order after the deadline still moves on.
  const known = await findAccountByEmail(context.db, email)
  if (known && (await liveSubscription(context, context.db, known.id))) throw alreadySubscribed()
  const provider = providerNameFor(context, funnel.sale, method)
  const { tariff, payableUntil } = await priceTariff(context, shopper, asked)
  await holdPrices(context, shopper)

  const account =
    known ??
    (await context.db.transaction((tx) =>
      findOrCreateAccount(context, tx, { email, claimId, language: funnel.language, country }),
    ))
  const shown = { price: tariff.price.dueNow, buttonString: payButtonStrings[method] }
  const placed = await placeHostedOrder(
    context,
    {
      kind: 'subscription',
      accountId: account.id,
      claimId,
      signedIn: browser.accountId === account.id,
      productId: tariff.id,
      amount: tariff.phases[0].amount,
      currency: tariff.currencyCode,
      terms: { ...termsFor(context, shopper, tariff, shown), origin: await asked.originFor?.(account) },
      payableUntil,
    },
    { method, provider },
    { origin, path: asked.return_path ?? flowPath(funnel.funnelId, { screen: 'checkout' }) },
  )
  await planCheckoutReminder(context, account.id)
  return placed
}

export async function orderCardChange(context: AppContext, accountId: string, browser: Browser, id: string) {
  const subscription = await withBuyer(context, accountId, (work) => ownSubscription(work, id))
  if (subscription.state === 'ended') throw new ApiError('operationLocked', 'This subscription has ended.')
  const { parentId, productId, currency, terms } = subscription
  const funnel = await context.content.funnelAt(terms.version, terms.language)
  if (!funnel) throw new Error(`The funnel version ${terms.version} is gone.`)
  return placeHostedOrder(
    context,
    {
      kind: 'card-change',
      accountId,
      claimId: browser.claimId,
      signedIn: true,
      subscriptionId: parentId ?? id,
      productId,
      amount: 0,
      currency,
      terms,
      payableUntil: later(context.clock.now(), orderLifetime),
    },
    { method: 'solid', provider: formForNewCard(context.settings, funnel.sale).provider },
    { origin: browser.origin, path: '/account' },
  )
}

export async function latestCheckout({ db, settings }: AppContext, claimId: string | undefined) {
  if (!claimId) return undefined
  const [order] = await db
    .select()
    .from(orders)
    .where(and(eq(orders.claimId, claimId), eq(orders.kind, 'subscription'), eq(orders.mode, settings.mode)))
    .orderBy(desc(orders.sequence))
    .limit(1)
  return order
}

export async function hasPaidOrIsPaying(context: AppContext, shopper: Shopper, claimId: string | undefined) {
  const order = await latestCheckout(context, claimId)
  if (order?.terms.funnelId !== shopper.funnel.funnelId) return false
  const { purchased, pending } = await orderStatus(context, order.id)
  return purchased || pending
}
