import { desc, eq, inArray } from 'drizzle-orm'
import type { ListedAlert, NoticeOutcome, TrackerHealth } from '#core/api/alert-routes.ts'
import type { Tracker } from '#core/tracking/tracker-names.ts'
import { day, later } from '../billing/waits.ts'
import type { AppContext } from '../context.ts'
import { deliveriesSince } from '../tracking/conversions/health.ts'
import { missingFor } from '../tracking/conversions/targets.ts'
import { conditions } from './conditions.ts'
import { alertNotices, alerts, type Notice } from './tables.ts'

const mostListed = 50

function outcomeOf({ recipient, sentAt, nextAttemptAt, lastError }: Notice): NoticeOutcome {
  const unsent = nextAttemptAt ? 'waiting' : 'failed'
  return { to: recipient, status: sentAt ? 'sent' : unsent, error: lastError }
}

/** Open ones first, each with how its latest notice reached each recipient. */
export async function recentAlerts({ db, settings }: AppContext): Promise<ListedAlert[]> {
  const rows = await db
    .select()
    .from(alerts)
    .where(eq(alerts.mode, settings.mode))
    .orderBy(desc(alerts.recoveredAt), desc(alerts.raisedAt))
    .limit(mostListed)
  const notices = await db
    .selectDistinctOn([alertNotices.alertId, alertNotices.recipient])
    .from(alertNotices)
    .where(
      inArray(
        alertNotices.alertId,
        rows.map(({ id }) => id),
      ),
    )
    .orderBy(alertNotices.alertId, alertNotices.recipient, desc(alertNotices.sequence))
  return rows.map(({ id, kind, detail, raisedAt, recoveredAt }) => ({
    id,
    kind,
    title: conditions[kind].title,
    detail,
    advice: conditions[kind].advice,
    raised_at: raisedAt.toISOString(),
    recovered_at: recoveredAt?.toISOString() ?? null,
    notices: notices.filter(({ alertId }) => alertId === id).map(outcomeOf),
  }))
}

export async function healthOf(context: AppContext, tracker: Tracker): Promise<TrackerHealth> {
  const since = later(context.clock.now(), -2 * day)
  const { sent, rejected, expired, waiting, lastError } = await deliveriesSince(context, tracker, since)
  return {
    tracker,
    missing: missingFor(context, tracker),
    sent,
    rejected,
    expired,
    waiting,
    last_error: lastError,
  }
}
