import { desc, eq } from 'drizzle-orm'
import type { Customer, CustomerPayment, CustomerSubscription } from '#core/api/customer-routes.ts'
import { paidWithText } from '#core/customers/wording.ts'
import { consents } from '../accounts/tables.ts'
import { accessUntil, nextCharge } from '../billing/outlook.ts'
import { receiptNumber } from '../billing/receipts.ts'
import { ofBuyer } from '../billing/records.ts'
import { paymentsOf } from '../billing/staff-actions.ts'
import { subscriptions, type SubscriptionRow } from '../billing/tables.ts'
import type { AppContext } from '../context.ts'
import { mailOf } from '../mail/forget-mail.ts'
import { actionsFor } from './action-log.ts'
import { getCustomer } from './get-customer.ts'
import { isOfPlan, wasTried, type History, type PaymentRecord } from './history.ts'
import { failedAmong, mailsWhere } from './mail-history.ts'
import { timelineOf } from './timeline.ts'

const mostMailsListed = 200

export async function historyOf(context: AppContext, id: string): Promise<History> {
  const { db } = context
  const account = await getCustomer(context, id)
  const [plans, payments, agreed, mails, actions] = await Promise.all([
    db.select().from(subscriptions).where(ofBuyer(context, id)).orderBy(desc(subscriptions.sequence)),
    paymentsOf(context, id),
    db.select().from(consents).where(eq(consents.accountId, id)).orderBy(desc(consents.id)),
    mailsWhere(db, mailOf(account), mostMailsListed),
    actionsFor(db, id),
  ])
  return { account, plans, payments: payments.filter(wasTried), consents: agreed, mails, actions }
}

const describePlan = (plan: SubscriptionRow, { plans }: History): CustomerSubscription => ({
  id: plan.id,
  product_name: plan.terms.productName,
  is_add_on: plan.parentId !== null,
  state: plan.isPaused && plan.state !== 'ended' ? 'paused' : plan.state,
  started_at: plan.startedAt.toISOString(),
  access_until: accessUntil(
    plan,
    plans.find(({ id }) => id === plan.parentId),
  ).toISOString(),
  next_charge: nextCharge(plan),
})

function describePayment(payment: PaymentRecord, { plans, payments }: History): CustomerPayment {
  const { order, attempt, taken, refundable, currency, refunds, disputes } = payment
  const total = (status: string) =>
    refunds.reduce((sum, each) => sum + (each.status === status ? each.amount : 0), 0)
  const latestFor = (plan: SubscriptionRow) =>
    payments.find((each) => each.taken > 0 && !each.attempt.isSurplus && isOfPlan(each.order, plan))
  return {
    id: attempt.id,
    order_id: order.id,
    number: receiptNumber(order),
    at: (attempt.settledAt ?? attempt.createdAt).toISOString(),
    product_name: order.kind === 'card-change' ? 'Card change' : order.terms.productName,
    amount: taken || order.amount,
    currency,
    status: attempt.status === 'succeeded' ? 'paid' : attempt.status === 'declined' ? 'declined' : 'pending',
    decline_code: attempt.declineCode,
    paid_with: paidWithText(attempt),
    provider: attempt.provider,
    provider_id: attempt.providerId,
    refunded: total('succeeded'),
    refunding: total('open'),
    refundable,
    dispute: disputes.at(-1)?.status ?? null,
    pays_for_access: plans.some((plan) => plan.state !== 'ended' && latestFor(plan) === payment),
  }
}

export function describeCustomer(history: History): Customer {
  const { account, plans, payments, mails } = history
  return {
    id: account.id,
    email: account.erasedAt ? '' : account.email,
    name: account.name,
    country: account.country ?? plans[0]?.terms.country ?? null,
    language: account.language,
    created_at: account.createdAt.toISOString(),
    erased_at: account.erasedAt?.toISOString() ?? null,
    has_password: account.passwordHash !== null,
    is_address_proven: account.mailboxProvenAt !== null,
    is_locked: account.lockedAt !== null,
    marketing_opt_in: history.consents.find(({ kind }) => kind === 'marketing')?.granted ?? false,
    subscriptions: plans.map((plan) => describePlan(plan, history)),
    payments: payments.map((payment) => describePayment(payment, history)),
    failed_mail: failedAmong(mails),
    timeline: timelineOf(history),
  }
}
