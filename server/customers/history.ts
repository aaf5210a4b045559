import type { Account } from '../accounts/accounts.ts'
import type { consents } from '../accounts/tables.ts'
import type { Balance } from '../billing/money-back/balance.ts'
import type { Payment } from '../billing/records.ts'
import type { Order, SubscriptionRow } from '../billing/tables.ts'
import type { LoggedAction } from './action-log.ts'
import type { MailRecord } from './mail-history.ts'

export type PaymentRecord = Payment & Balance

/** All that support may know of a customer. Each list is newest first. */
export interface History {
  account: Account
  plans: SubscriptionRow[]
  payments: PaymentRecord[]
  consents: (typeof consents.$inferSelect)[]
  mails: MailRecord[]
  actions: LoggedAction[]
}

/** Opening the checkout makes an attempt too, which no bank has heard of. */
export const wasTried = ({ attempt: { status, awaitsBuyer } }: Payment): boolean =>
  status === 'succeeded' || status === 'declined' || (status !== 'void' && !awaitsBuyer)

/** The order began or renews this subscription. An add-on's first order names the main subscription. */
export function isOfPlan({ kind, subscriptionId, productId, paidAt }: Order, plan: SubscriptionRow): boolean {
  if (kind !== 'recurring-upsell')
    return subscriptionId === plan.id && ['subscription', 'renewal'].includes(kind)
  return (
    subscriptionId === plan.parentId && productId === plan.productId && paidAt?.getTime() === +plan.startedAt
  )
}
