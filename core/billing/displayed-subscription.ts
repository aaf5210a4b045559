import type { Subscription } from '../api/billing-routes.ts'

type Shown = Pick<Subscription, 'type' | 'status' | 'next_charge_at' | 'cancelled_at'>

/** The first active main subscription with a next charge; otherwise the most recently cancelled active one. */
export function displayedSubscription<Each extends Shown>(subscriptions: Each[]): Each | undefined {
  const active = subscriptions.filter((each) => each.status === 'active' && each.type !== 'recurring-upsell')
  const cancelledAt = (each: Each) => (each.cancelled_at ? Date.parse(each.cancelled_at) : 0)
  return (
    active.find((each) => each.next_charge_at) ?? active.sort((a, b) => cancelledAt(b) - cancelledAt(a))[0]
  )
}
