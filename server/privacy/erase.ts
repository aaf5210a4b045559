import { and, eq, isNull } from 'drizzle-orm'
import { getLiveAccountForUpdate } from '../accounts/accounts.ts'
import { closeOrders, endSubscription } from '../billing/lifecycle.ts'
import { isLive, type Work } from '../billing/records.ts'
import { orders, subscriptions } from '../billing/tables.ts'
import type { AppContext } from '../context.ts'
import type { Transaction } from '../database/database.ts'
import { announceAccess } from '../hand-over/announce-access.ts'
import { queueMail } from '../mail/queue-mail.ts'
import { holdings } from './holdings.ts'

export const keptRecords = [
  'Payments, refunds and disputes, with their amounts, dates and the provider’s ids, for the accounts.',
  'The wording, prices, language, country and time of each order, as the record of what was agreed.',
]

/** With no last renewal, whatever the notice. A payment still under way finds its order closed, and is refunded. */
async function stopBilling(work: Work): Promise<void> {
  const { tx, buyer } = work
  const live = await tx
    .select()
    .from(subscriptions)
    .where(and(eq(subscriptions.accountId, buyer.id), isNull(subscriptions.parentId), isLive))
  for (const subscription of live) await endSubscription(work, subscription)
  await closeOrders(work, eq(orders.accountId, buyer.id))
}

/** The account's row stays, empty, and its address is free for a new account. */
export async function eraseAccount(context: AppContext, tx: Transaction, accountId: string): Promise<void> {
  const buyer = await getLiveAccountForUpdate(tx, accountId)
  const work = { context, tx, buyer, now: context.clock.now() }
  await stopBilling(work)
  for (const holding of Object.values(holdings).reverse()) await holding.erase(work)
  if (!buyer.firstPurchaseAt && !buyer.mailboxProvenAt) return
  await announceAccess(context, tx, accountId)
  await queueMail(context, tx, {
    kind: 'accountErased',
    to: buyer.email,
    language: buyer.language,
    values: {},
  })
}
