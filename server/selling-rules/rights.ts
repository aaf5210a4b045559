import type { Subscription } from '#core/api/billing-routes.ts'
import { daysAfter } from '#core/billing/schedule.ts'
import { withdrawalDays } from '#core/selling-rules/rules.ts'
import type { SubscriptionRow } from '../billing/tables.ts'
import { awaitsConsent } from './kr-consent.ts'

/** What the profile adds to a subscription, so that the account page can lead to it. */
export function rightsIn(
  subscription: SubscriptionRow,
  now: Date,
): Pick<Subscription, 'withdrawable_until' | 'awaits_consent'> {
  const until = daysAfter(subscription.startedAt, withdrawalDays(subscription.terms))
  return {
    ...(subscription.state !== 'ended' && now < until && { withdrawable_until: until.toISOString() }),
    ...(awaitsConsent(subscription, now) && { awaits_consent: true }),
  }
}
