import { eq, inArray, sql } from 'drizzle-orm'
import type { AnyPgColumn } from 'drizzle-orm/pg-core'
import { isCreatedBy } from '../accounts/accounts.ts'
import { subscriptionsOf } from '../billing/purchases.ts'
import {
  attempts,
  disputes,
  orders,
  refunds,
  resumeLinks,
  savedMethods,
  subscriptions,
} from '../billing/tables.ts'
import type { Queryable } from '../database/database.ts'
import type { Holding } from './holding.ts'

const withoutVisitor = (terms: AnyPgColumn) =>
  sql`${terms} || '{"visitorId": null, "ip": null, "userAgent": null}'`

const attemptsOf = (db: Queryable, accountId: string) =>
  inArray(attempts.orderId, db.select({ id: orders.id }).from(orders).where(eq(orders.accountId, accountId)))

export const plans: Holding = {
  tables: [subscriptions],
  async read(context, { id }) {
    const rows = await context.db.select().from(subscriptions).where(eq(subscriptions.accountId, id))
    return (await subscriptionsOf(context, id)).map((described) => {
      const row = rows.find((each) => each.id === described.id)
      return { ...described, cancel_reason: row?.cancelReason, cancel_comment: row?.cancelComment }
    })
  },
  erase: ({ tx, buyer }) =>
    tx
      .update(subscriptions)
      .set({ terms: withoutVisitor(subscriptions.terms), cancelReason: null, cancelComment: null })
      .where(eq(subscriptions.accountId, buyer.id)),
}

async function moneyOf(db: Queryable, accountId: string) {
  const theirs = attemptsOf(db, accountId)
  const payments = await db
    .select({
      orderId: attempts.orderId,
      entry: {
        at: attempts.createdAt,
        status: attempts.status,
        decline_code: attempts.declineCode,
        provider: attempts.provider,
        method: attempts.method,
        brand: attempts.brand,
        last4: attempts.last4,
      },
    })
    .from(attempts)
    .where(theirs)
    .orderBy(attempts.sequence)
  const returned = (table: typeof refunds | typeof disputes, at: AnyPgColumn) =>
    db
      .select({ orderId: attempts.orderId, entry: { at, amount: table.amount, status: table.status } })
      .from(table)
      .innerJoin(attempts, eq(attempts.id, table.attemptId))
      .where(theirs)
  return {
    payments,
    refunds: await returned(refunds, refunds.createdAt),
    disputes: await returned(disputes, disputes.openedAt),
  }
}

export const purchases: Holding = {
  tables: [orders, attempts, refunds, disputes],
  async read({ db }, account) {
    const money = await moneyOf(db, account.id)
    const rows = await db
      .select()
      .from(orders)
      .where(eq(orders.accountId, account.id))
      .orderBy(orders.sequence)
    return rows.flatMap(({ id, terms, ...order }) => {
      const isOwn = order.signedIn || isCreatedBy(account, order.claimId)
      if (!isOwn && !order.paidAt && order.kind !== 'renewal') return []
      const ofOrder = (list: { orderId: string; entry: object }[]) =>
        list.filter(({ orderId }) => orderId === id).map(({ entry }) => entry)
      return {
        id,
        kind: order.kind,
        status: order.status,
        product_id: order.productId,
        amount: order.amount,
        currency: order.currency,
        created_at: order.createdAt,
        paid_at: order.paidAt,
        agreement: {
          product_name: terms.productName,
          wording: terms.disclosure,
          shown: terms.shown,
          prices: terms.phases,
          language: terms.language,
          funnel: terms.funnelId,
          funnel_version: terms.version,
          country: terms.country,
          tax_rate: terms.taxRate,
          seller: terms.seller,
          ...(isOwn && { ip: terms.ip, user_agent: terms.userAgent }),
        },
        payments: ofOrder(money.payments),
        refunds: ofOrder(money.refunds),
        disputes: ofOrder(money.disputes),
      }
    })
  },
  async erase({ tx, buyer }) {
    await tx.update(attempts).set({ brand: null, last4: null }).where(attemptsOf(tx, buyer.id))
    await tx
      .update(orders)
      .set({ terms: withoutVisitor(orders.terms), claimId: null })
      .where(eq(orders.accountId, buyer.id))
  },
}

export const cards: Holding = {
  tables: [savedMethods],
  read: ({ db }, { id }) =>
    db
      .select({
        method: savedMethods.method,
        brand: savedMethods.brand,
        last4: savedMethods.last4,
        saved_at: savedMethods.createdAt,
      })
      .from(savedMethods)
      .where(eq(savedMethods.accountId, id)),
  // Payments refer to the row. Without its token it can never be charged.
  erase: ({ tx, buyer }) =>
    tx
      .update(savedMethods)
      .set({ token: '', brand: null, last4: null, claimId: null })
      .where(eq(savedMethods.accountId, buyer.id)),
}

export const unfinishedCheckouts: Holding = {
  tables: [resumeLinks],
  // Any browser can make one for an address, so only the mailbox's owner is shown them.
  read: async ({ db }, { email, mailboxProvenAt }) =>
    mailboxProvenAt
      ? db
          .select({
            funnel: resumeLinks.funnelId,
            product_id: resumeLinks.productId,
            progress: resumeLinks.progress,
          })
          .from(resumeLinks)
          .where(eq(resumeLinks.email, email))
      : [],
  async erase({ tx, buyer }) {
    await tx.delete(resumeLinks).where(eq(resumeLinks.email, buyer.email))
    if (buyer.visitorId) await tx.delete(resumeLinks).where(eq(resumeLinks.visitorId, buyer.visitorId))
  },
}
