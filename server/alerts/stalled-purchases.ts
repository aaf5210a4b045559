import { and, count, eq, gt, lte } from 'drizzle-orm'
import { day, hour, later } from '../billing/waits.ts'
import type { AppContext } from '../context.ts'
import { visits } from '../tracking/tables.ts'
import { counted, durationText, type Condition } from './condition.ts'
import { lastPurchaseIn, paymentsIn, type Span } from './payment-counts.ts'

const shortestStall = hour / 2
/** With this many expected, chance alone brings none once in 22,000 gaps. */
const fewestMissed = 10
/** Fewer in the week before say too little about what is usual. */
const fewestInBaseline = 10
const week = 7 * day

async function paywallViewsIn({ db, settings }: AppContext, { from, to }: Span): Promise<number> {
  const [row] = await db
    .select({ count: count() })
    .from(visits)
    .where(
      and(
        eq(visits.mode, settings.mode),
        gt(visits.startedAt, later(from, -day)),
        gt(visits.paywallAt, from),
        lte(visits.paywallAt, to),
      ),
    )
  return row?.count ?? 0
}

/** The median of the same hours on the seven days before, so that a quiet night is no stall. */
async function usualIn(context: AppContext, gap: Span, lastWeek: number): Promise<number> {
  const length = gap.to.getTime() - gap.from.getTime()
  if (length > day) return (lastWeek * length) / week
  const counts: number[] = []
  for (let back = day; back <= week; back += day) {
    const sameHours = { from: later(gap.from, -back), to: later(gap.to, -back) }
    counts.push(await paymentsIn(context, sameHours, 'subscription'))
  }
  return counts.toSorted((a, b) => a - b)[3] ?? 0
}

export const stalledPurchases: Condition = {
  title: 'Purchases have stalled',
  recoveryTitle: 'Purchases have resumed',
  advice:
    'Go through the funnel and pay, as a visitor would. Then check the payment provider’s status page, what was last published, and that the ads are running.',
  async look(context, { raisedAt }) {
    const now = context.clock.now()
    const last = await lastPurchaseIn(context, { from: raisedAt ?? later(now, -2 * week), to: now })
    if (!last) return undefined
    if (raisedAt)
      return `A purchase came in ${durationText(last.getTime() - raisedAt.getTime())} after the alert.`
    const quiet = now.getTime() - last.getTime()
    if (quiet < shortestStall) return undefined

    const gap = { from: last, to: now }
    const weekBefore = { from: later(last, -week), to: last }
    const purchases = await paymentsIn(context, weekBefore, 'subscription')
    if (purchases < fewestInBaseline) return undefined
    const nothing = `There has been no purchase for ${durationText(quiet)}`
    const views = await paywallViewsIn(context, gap)
    if (views >= fewestMissed) {
      const earlierViews = await paywallViewsIn(context, weekBefore)
      const expected = (views * purchases) / Math.max(earlierViews, purchases)
      if (expected >= fewestMissed) {
        return `${nothing}, though ${counted(views, 'visitor')} saw the paywall. Usually about ${Math.round(expected)} of them would have bought.`
      }
    }
    const usual = await usualIn(context, gap, purchases)
    if (usual < fewestMissed) return undefined
    return `${nothing}, where about ${Math.round(usual)} are usual. ${counted(views, 'visitor')} saw the paywall in that time.`
  },
}
