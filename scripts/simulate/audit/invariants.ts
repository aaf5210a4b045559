import type { SubscriptionRow } from '#server/billing/tables.ts'
import { day } from '#server/billing/waits.ts'
import type { World } from '../world.ts'
import { type Charge, describe, wasTakenBack } from './charges.ts'

const notice = day

const repeatsAmong = (charges: Charge[], thingOf: (charge: Charge) => string) =>
  [...Map.groupBy(charges, thingOf).values()].flatMap((group) =>
    group.length > 1 ? [group.map(describe).join(' and ')] : [],
  )

const emailOf = ({ payment }: Charge) => payment.request.payer.email
const periodOf = ({ subscription, period }: Charge) => `${subscription?.id} ${period?.from}`

const startsDuring = ({ subscription: a }: Charge, { subscription: b }: Charge) =>
  a && b && a !== b && a.startedAt >= b.startedAt && (!b.endedAt || a.startedAt < b.endedAt)

function overlappingPurchases(kept: Charge[]): string[] {
  const firstPayments = kept.filter(({ isRenewal, subscription }) => subscription && !isRenewal)
  const alike = Map.groupBy(
    firstPayments,
    (charge) => `${emailOf(charge)} ${charge.subscription?.parentId ? charge.productId : 'main'}`,
  )
  return [...alike.values()].flatMap((group) =>
    group.filter((a) => group.some((b) => startsDuring(a, b))).map(describe),
  )
}

/** Nothing is paid for twice. Unless the bank misled us, no period is even charged twice and then refunded. */
export function doubleCharges(charges: Charge[]): string[] {
  const kept = charges.filter(({ isKept }) => isKept)
  const taken = charges.filter(({ payment, period }) => period && payment.status === 'succeeded')
  return [
    ...new Set([
      ...repeatsAmong(
        kept.filter(({ period }) => period),
        periodOf,
      ),
      ...repeatsAmong(
        taken.filter(({ payment }) => !payment.isBanksMistake),
        periodOf,
      ),
      ...repeatsAmong(
        kept.filter(({ period, payment }) => !period && !wasTakenBack(payment)),
        (charge) => `${emailOf(charge)} ${charge.productId}`,
      ),
      ...overlappingPurchases(kept),
    ]),
  ]
}

/** A subscriber is asked only for the prices that they were shown, whatever the catalogue has become. */
export const wrongPrices = (charges: Charge[], { plans }: World): string[] =>
  charges
    .filter(({ isRenewal, productId, payment }) => {
      const phases = plans.phasesOf(productId) ?? []
      return (
        isRenewal &&
        !phases.slice(phases.length > 1 ? 1 : 0).some(({ amount }) => amount === payment.request.amount)
      )
    })
    .map(describe)

/** Money that we kept gave its whole period, unless staff ended it or an add-on's main subscription ended. */
export function paidWithoutAccess(
  charges: Charge[],
  subscriptions: Map<string, SubscriptionRow>,
  { promises, plans }: World,
): string[] {
  const endedByStaff = new Set(
    promises.cancellations.filter((each) => each.endsAtOnce).map((each) => each.subscriptionId),
  )
  function gotWhatWasPaidFor({ subscription, period, isOwned, productId }: Charge): boolean {
    if (!isOwned) return false
    if (!subscription || !period) return !plans.phasesOf(productId)
    const { id, parentId, endedAt, paidUntil } = subscription
    if (paidUntil.getTime() < period.until) return false
    if (!endedAt || endedAt.getTime() >= period.until || endedByStaff.has(id)) return true
    return endedAt.getTime() === subscriptions.get(parentId ?? '')?.endedAt?.getTime()
  }
  return charges
    .filter((charge) => charge.isKept && !wasTakenBack(charge.payment) && !gotWhatWasPaidFor(charge))
    .map(describe)
}

/** The bank hears of no further renewal, paid or declined, but for the one that short notice was said to leave. */
export function chargesAfterCancelling(charges: Charge[], { promises }: World): string[] {
  const renewals = Map.groupBy(
    charges.filter(({ isRenewal }) => isRenewal),
    ({ subscription }) => subscription?.id,
  )
  return promises.cancellations.flatMap(({ subscriptionId, at, undoneAt = Infinity, hasLastRenewal }) =>
    (renewals.get(subscriptionId) ?? [])
      .filter((charge) => charge.at > at && charge.at < undoneAt)
      .filter(({ period }, index) => !(hasLastRenewal && index === 0 && period && period.from <= at + notice))
      .map((charge) => `${describe(charge)}, cancelled at ${new Date(at).toISOString()}`),
  )
}
