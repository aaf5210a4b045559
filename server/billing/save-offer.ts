import { ApiError } from '#core/api/errors.ts'
import { addFreeDays } from './free-days.ts'
import { updateSubscription, type Work } from './records.ts'
import type { SubscriptionRow } from './tables.ts'

/** Undefined when this subscription cannot have the save offer. */
export function freeDaysOnOffer({ context }: Work, subscription: SubscriptionRow): number | undefined {
  const { parentId, saveOfferTakenAt, state, dueAt, terms } = subscription
  const isPaidUp = (state === 'active' || state === 'trialing') && dueAt !== null
  if (parentId || saveOfferTakenAt || !isPaidUp) return undefined
  return context.content.site(terms.language).site.cancellation.saveOffer?.freeDays
}

export async function takeSaveOffer(work: Work, subscription: SubscriptionRow): Promise<void> {
  const days = freeDaysOnOffer(work, subscription)
  if (!days) throw new ApiError('operationLocked', 'This subscription has no save offer left.')
  await updateSubscription(work.tx, subscription.id, { saveOfferTakenAt: work.now })
  await addFreeDays(work, subscription, days)
}
