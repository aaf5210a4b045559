import { sql } from 'drizzle-orm'
import { adEventNameOf } from '#core/tracking/events.ts'
import { sendsAdEvents } from '#core/tracking/trackers.ts'
import type { Work } from '../../billing/records.ts'
import type { Order } from '../../billing/tables.ts'
import type { AppContext } from '../../context.ts'
import type { FunnelContent } from '../../versions/live-content.ts'
import type { KeptEvent } from '../fold-events.ts'
import { conversions, visits, type VisitRow } from '../tables.ts'
import { trackersInUse } from './targets.ts'

/**
 * Call in the transaction that marks an order paid. It is one insert, which takes no lock and has no
 * constraint to break, and none at all without a tracker.
 */
export async function queuePaidOrder({ context, tx, now }: Work, { id, kind, mode, terms }: Order) {
  if (!terms.origin || kind === 'card-change') return
  const trackers = trackersInUse(context, terms.funnelId)
  if (trackers.length === 0) return
  const at = now.toISOString()
  await tx.execute(sql`
    insert into ${conversions} (mode, tracker, visit_id, subject, order_id, happened_at, next_attempt_at)
    select ${mode}, tracker, id, ${id}, ${id}, ${at}, ${at}
    from ${visits}, unnest(${sql.param(trackers)}::text[]) as tracker
    where id = ${terms.origin.visitId} and may_track
    on conflict do nothing`)
}

/** A health funnel loads no pixel, so the server reports its way to the purchase. Once a visit for each. */
export async function queueAdEvents(
  context: AppContext,
  visit: Pick<VisitRow, 'id' | 'mode' | 'mayTrack'>,
  { funnelId, quiz }: FunnelContent,
  events: KeptEvent[],
): Promise<void> {
  if (!visit.mayTrack || !quiz.common.isHealthRelated || !sendsAdEvents(quiz)) return
  const networks = trackersInUse(context, funnelId).filter((tracker) => tracker !== 'amplitude')
  const shared = { mode: visit.mode, visitId: visit.id, nextAttemptAt: context.clock.now() }
  const rows = events.flatMap(({ name = '', happenedAt }) => {
    const subject = adEventNameOf(name)
    // Only the ledger says that there was a purchase.
    if (!subject || subject === 'Purchase') return []
    return networks.map((tracker) => ({ ...shared, tracker, subject, happenedAt }))
  })
  if (rows.length > 0) await context.db.insert(conversions).values(rows).onConflictDoNothing()
}
