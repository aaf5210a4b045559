import { claimOpensAccount, findAccountByEmail } from '../accounts/accounts.ts'
import { issueSession } from '../accounts/sessions.ts'
import type { AppContext } from '../context.ts'
import { latestCheckout, type Browser } from './checkout.ts'
import { mailSignInLink } from './mails.ts'
import { orderStatus } from './order-status.ts'
import { findOrder, liveSubscription, readOrder, withBuyer } from './records.ts'
import { later, minute } from './waits.ts'

const sessionWindow = 30 * minute

type Outcome = { status: 'signed_in' | 'link_sent' | 'not_paid'; refreshToken?: string }

/** Paying with an address proves nothing. Only the browser that also created the account is let in. */
export async function sessionAfterPaying(
  context: AppContext,
  browser: Partial<Browser>,
  { email, order_id }: { email?: string; order_id?: string },
): Promise<Outcome> {
  const named = order_id
    ? await findOrder(context.db, order_id)
    : await latestCheckout(context, browser.claimId)
  const accountId = email ? (await findAccountByEmail(context.db, email))?.id : named?.accountId
  const orderId = named?.accountId === accountId && named?.kind === 'subscription' ? named.id : undefined
  if (!accountId || (order_id && !orderId)) return { status: 'not_paid' }
  if (orderId) await orderStatus(context, orderId)

  return withBuyer(context, accountId, async (work) => {
    const subscription = await liveSubscription(context, work.tx, accountId)
    if (!subscription) return { status: 'not_paid' }
    const order = orderId ? await readOrder(work.tx, orderId) : undefined
    const isRecent = order?.paidAt && work.now <= later(order.paidAt, sessionWindow)
    if (isRecent && order.claimId === browser.claimId && claimOpensAccount(work.buyer, browser.claimId)) {
      return { status: 'signed_in', refreshToken: await issueSession(context, work.tx, accountId) }
    }
    if (browser.accountId === accountId) return { status: 'signed_in' }
    await mailSignInLink(work, subscription)
    return { status: 'link_sent' }
  })
}
