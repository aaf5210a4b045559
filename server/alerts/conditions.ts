import type { AlertKind } from '#core/api/alert-routes.ts'
import type { Condition } from './condition.ts'
import { failingTracker } from './failing-tracker.ts'
import { checkoutDeclines, disputeJump, renewalDeclines } from './share-conditions.ts'
import { stalledPurchases } from './stalled-purchases.ts'

export const conditions: Record<AlertKind, Condition> = {
  purchases_stalled: stalledPurchases,
  declines_up: checkoutDeclines,
  renewal_declines_up: renewalDeclines,
  disputes_up: disputeJump,
  meta_failing: failingTracker('meta'),
  tiktok_failing: failingTracker('tiktok'),
  amplitude_failing: failingTracker('amplitude'),
}
