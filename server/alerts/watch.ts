import { and, desc, eq, isNotNull, isNull } from 'drizzle-orm'
import { alertKinds, type AlertEvent, type AlertKind } from '#core/api/alert-routes.ts'
import type { AppContext } from '../context.ts'
import type { Transaction } from '../database/database.ts'
import { periodic } from '../jobs/periodic.ts'
import { conditions } from './conditions.ts'
import { noticeDelivery } from './deliver-notices.ts'
import { allRecipients } from './recipients.ts'
import { alertEvent } from './send-notice.ts'
import { alertNotices, alerts, type Alert } from './tables.ts'

async function notify({ clock }: AppContext, tx: Transaction, recipients: string[], event: AlertEvent) {
  const shared = { alertId: event.data.id, event, nextAttemptAt: clock.now() }
  if (recipients.length > 0)
    await tx.insert(alertNotices).values(recipients.map((recipient) => ({ ...shared, recipient })))
}

/** Of two processes that see the same, the one whose write takes effect tells of it. */
const raise = (context: AppContext, recipients: string[], kind: AlertKind, detail: string) =>
  context.db.transaction(async (tx) => {
    const { title, advice } = conditions[kind]
    const [alert] = await tx
      .insert(alerts)
      .values({ mode: context.settings.mode, kind, detail, raisedAt: context.clock.now() })
      .onConflictDoNothing()
      .returning()
    if (!alert) return
    context.log.warn({ kind, detail }, title)
    await notify(
      context,
      tx,
      recipients,
      alertEvent(context, 'alert.raised', { id: alert.id, kind, title, detail, advice }),
    )
  })

const end = (context: AppContext, recipients: string[], { id, kind }: Alert, detail: string) =>
  context.db.transaction(async (tx) => {
    const [ended] = await tx
      .update(alerts)
      .set({ recoveredAt: context.clock.now() })
      .where(and(eq(alerts.id, id), isNull(alerts.recoveredAt)))
      .returning()
    if (!ended) return
    // An alert that is still being retried must not arrive after its recovery.
    await tx
      .update(alertNotices)
      .set({ nextAttemptAt: null })
      .where(and(eq(alertNotices.alertId, id), isNotNull(alertNotices.nextAttemptAt)))
    const told = { id, kind, title: conditions[kind].recoveryTitle, detail, advice: null }
    await notify(context, tx, recipients, alertEvent(context, 'alert.recovered', told))
  })

async function lookAtAll(context: AppContext): Promise<'done'> {
  const { db, settings } = context
  const recipients = await allRecipients(context)
  // The sandbox is for declining cards and skipping weeks, so it is watched only for someone who has asked.
  if (settings.mode === 'sandbox' && recipients.length === 0) return 'done'
  const latest = await db
    .selectDistinctOn([alerts.kind])
    .from(alerts)
    .where(eq(alerts.mode, settings.mode))
    .orderBy(alerts.kind, desc(alerts.raisedAt))
  for (const kind of alertKinds) {
    const last = latest.find((alert) => alert.kind === kind)
    const open = last?.recoveredAt ? undefined : last
    const detail = await conditions[kind].look(context, {
      raisedAt: open?.raisedAt,
      recoveredAt: last?.recoveredAt ?? undefined,
    })
    if (detail)
      await (open ? end(context, recipients, open, detail) : raise(context, recipients, kind, detail))
  }
  await context.jobs.runNow(noticeDelivery)
  return 'done'
}

export const alertWatch = periodic('alert-watch', 5 * 60_000, lookAtAll)
