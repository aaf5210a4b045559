import { and, eq, lte, min } from 'drizzle-orm'
import { withBuyer } from '../billing/records.ts'
import { subscriptions } from '../billing/tables.ts'
import { hour, later } from '../billing/waits.ts'
import type { DueWork } from '../jobs/job.ts'
import { mailExpiry } from '../mail/expiry.ts'
import { remindOfCheckout } from './checkout-reminder.ts'
import { remindAgainAt } from './premises.ts'
import { remindSubscriber } from './subscription-reminders.ts'
import { checkoutReminders } from './tables.ts'

const batchSize = 20

const subscriptionWork: DueWork = {
  name: 'subscription-reminders',
  async nextDueAt({ db, settings }) {
    const [row] = await db
      .select({ at: min(subscriptions.remindAt) })
      .from(subscriptions)
      .where(eq(subscriptions.mode, settings.mode))
    return row?.at
  },
  async runDue(context) {
    const { db, clock, settings, log } = context
    const due = await db
      .select({ id: subscriptions.id, accountId: subscriptions.accountId })
      .from(subscriptions)
      .where(and(lte(subscriptions.remindAt, clock.now()), eq(subscriptions.mode, settings.mode)))
      .orderBy(subscriptions.remindAt, subscriptions.sequence)
      .limit(batchSize)
    for (const { id, accountId } of due) {
      await withBuyer(context, accountId, (work) => remindSubscriber(work, id)).catch((err: unknown) => {
        log.error({ err, subscription: id }, 'A reminder could not be prepared')
        return remindAgainAt(db, id, later(clock.now(), hour))
      })
    }
  },
}

const checkoutWork: DueWork = {
  name: 'checkout-reminders',
  async nextDueAt({ db, settings }) {
    const [row] = await db
      .select({ at: min(checkoutReminders.dueAt) })
      .from(checkoutReminders)
      .where(eq(checkoutReminders.mode, settings.mode))
    return row?.at
  },
  async runDue(context) {
    const { db, clock, settings, log } = context
    const due = await db
      .select()
      .from(checkoutReminders)
      .where(and(lte(checkoutReminders.dueAt, clock.now()), eq(checkoutReminders.mode, settings.mode)))
      .orderBy(checkoutReminders.dueAt)
      .limit(batchSize)
    for (const { accountId } of due) {
      await remindOfCheckout(context, accountId).catch(async (err: unknown) => {
        // Nobody is owed this one, so it is not tried again.
        log.error({ err, account: accountId }, 'A checkout reminder could not be prepared')
        await db
          .update(checkoutReminders)
          .set({ dueAt: null })
          .where(eq(checkoutReminders.accountId, accountId))
      })
    }
  },
}

export const reminderWork: DueWork[] = [subscriptionWork, checkoutWork, mailExpiry]
