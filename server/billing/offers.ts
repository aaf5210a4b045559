import { and, eq, isNull, ne } from 'drizzle-orm'
import type { OrderStatus } from '#core/api/billing-routes.ts'
import { ApiError } from '#core/api/errors.ts'
import type { Offer } from '#core/model/sale.ts'
import type { AppContext } from '../context.ts'
import { commitCharge, type CommittedCharge, sendCharge } from './attempts.ts'
import { closeOrders } from './lifecycle.ts'
import { orderStatus } from './order-status.ts'
import {
  findSavedMethod,
  isOpen,
  latestAttempt,
  liveAddOns,
  liveSubscription,
  only,
  withBuyer,
  type Work,
} from './records.ts'
import { type Shopper, termsFor } from './shopper.ts'
import { type Attempt, orders } from './tables.ts'
import { later, second } from './waits.ts'

/** Longer than the site's automatic retries last, so that they never reach the bank. */
const declineReplay = 10 * second

interface Purchase {
  shopper: Shopper
  offer: Offer
  claimId: string
}

const alreadyBought = ({ name }: Offer) =>
  new ApiError('alreadyPurchased', `This account already has ${name}.`)

const isFreshDecline = (attempt: Attempt | undefined, now: Date) =>
  attempt?.status === 'declined' &&
  attempt.settledAt !== null &&
  now < later(attempt.settledAt, declineReplay)

async function fundingFor({ context, tx, buyer }: Work, { offer, claimId }: Purchase) {
  const main = await liveSubscription(context, tx, buyer.id)
  if (!main) throw new ApiError('operationLocked', 'Offers are for buyers with a subscription.')
  if (main.isPaused) throw new ApiError('operationLocked', 'Nothing is charged while a payment is disputed.')
  if (offer.type === 'recurring-upsell') {
    const addOns = await liveAddOns(tx, main.id)
    if (addOns.some((addOn) => addOn.productId === offer.id)) throw alreadyBought(offer)
    if (main.state === 'cancelling' || main.state === 'past_due') {
      throw new ApiError(
        'operationLocked',
        'An add-on needs a subscription that is paid up and not cancelled.',
      )
    }
  }
  const saved = await findSavedMethod(tx, main.savedMethodId)
  if (!saved || !(saved.isOwners || saved.claimId === claimId)) {
    throw new ApiError('operationLocked', 'There is no saved card that this browser may use.')
  }
  return { main, saved }
}

async function commitOffer(
  work: Work,
  purchase: Purchase,
): Promise<{ orderId: string; charge?: CommittedCharge }> {
  const { context, tx, now, buyer } = work
  const { shopper, offer, claimId } = purchase
  const { mode } = context.settings
  const [earlier] = await tx
    .select()
    .from(orders)
    .where(
      and(
        eq(orders.accountId, buyer.id),
        eq(orders.mode, mode),
        eq(orders.kind, offer.type),
        eq(orders.productId, offer.id),
        isNull(orders.revokedAt),
        // An add-on that has ended can be bought again.
        offer.type === 'one-time' ? ne(orders.status, 'closed') : eq(orders.status, 'open'),
      ),
    )
  if (earlier?.status === 'paid') throw alreadyBought(offer)
  if (earlier) {
    const attempt = await latestAttempt(tx, earlier.id)
    if (isOpen(attempt) || isFreshDecline(attempt, now)) return { orderId: earlier.id }
    await closeOrders(work, eq(orders.id, earlier.id))
  }

  const { main, saved } = await fundingFor(work, purchase)
  const order = only(
    await tx
      .insert(orders)
      .values({
        kind: offer.type,
        accountId: buyer.id,
        mode,
        claimId,
        signedIn: true,
        subscriptionId: offer.type === 'recurring-upsell' ? main.id : null,
        productId: offer.id,
        amount: offer.amount,
        currency: offer.currencyCode,
        terms: {
          ...termsFor(context, shopper, offer, { price: offer.price, buttonString: 'offers.accept' }),
          origin: main.terms.origin,
        },
        createdAt: now,
      })
      .returning(),
  )
  return { orderId: order.id, charge: await commitCharge(work, order, saved, 'offer') }
}

export async function buyOffer(
  context: AppContext,
  accountId: string,
  purchase: Purchase,
): Promise<OrderStatus> {
  const { orderId, charge } = await withBuyer(context, accountId, (work) => commitOffer(work, purchase))
  if (charge) await sendCharge(context, charge)
  return orderStatus(context, orderId)
}
