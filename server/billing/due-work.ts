import { and, eq, lte, min, ne } from 'drizzle-orm'
import type { PgColumn } from 'drizzle-orm/pg-core'
import type { AppContext } from '../context.ts'
import type { DueWork } from '../jobs/job.ts'
import { dailyComparison } from './comparison/daily.ts'
import { checkAttempt } from './janitor.ts'
import { checkDispute, sendRefund } from './money-back/follow-up.ts'
import { advanceSubscription } from './renewal.ts'
import { deleteExpiredResumeLinks } from './resume.ts'
import { attempts, disputes, orders, refunds, resumeLinks, subscriptions, webhookInbox } from './tables.ts'
import { later, minute } from './waits.ts'
import { handleWebhook } from './webhooks.ts'

const batchSize = 20

/** Sandbox records never enter live billing, nor live ones the sandbox. */
const ofThisMode = ({ settings }: AppContext, provider: PgColumn) =>
  (settings.mode === 'sandbox' ? eq : ne)(provider, 'sandbox')

const earliest = ([row]: { at: Date | null }[]) => row?.at

/** One row that fails must not hold up the rest. Each of these takes its lease before it can fail. */
async function runEach<Row>(
  context: AppContext,
  rows: Row[],
  run: (context: AppContext, row: Row) => Promise<void>,
) {
  for (const row of rows) {
    await run(context, row).catch((err: unknown) => context.log.error({ err }, 'Billing work failed'))
  }
}

const janitor: DueWork = {
  name: 'payment-janitor',
  nextDueAt: (context) =>
    context.db
      .select({ at: min(attempts.checkAt) })
      .from(attempts)
      .where(ofThisMode(context, attempts.provider))
      .then(earliest),
  async runDue(context) {
    const due = await context.db
      .select({ attempt: attempts, order: orders })
      .from(attempts)
      .innerJoin(orders, eq(orders.id, attempts.orderId))
      .where(and(lte(attempts.checkAt, context.clock.now()), ofThisMode(context, attempts.provider)))
      .orderBy(attempts.checkAt)
      .limit(batchSize)
    await runEach(context, due, checkAttempt)
  },
}

const webhooks: DueWork = {
  name: 'payment-webhooks',
  nextDueAt: (context) =>
    context.db
      .select({ at: min(webhookInbox.checkAt) })
      .from(webhookInbox)
      .where(ofThisMode(context, webhookInbox.provider))
      .then(earliest),
  async runDue(context) {
    const due = await context.db
      .select()
      .from(webhookInbox)
      .where(and(lte(webhookInbox.checkAt, context.clock.now()), ofThisMode(context, webhookInbox.provider)))
      .orderBy(webhookInbox.checkAt)
      .limit(batchSize)
    await runEach(context, due, handleWebhook)
  },
}

const openRefunds: DueWork = {
  name: 'refunds',
  nextDueAt: (context) =>
    context.db
      .select({ at: min(refunds.checkAt) })
      .from(refunds)
      .where(ofThisMode(context, refunds.provider))
      .then(earliest),
  async runDue(context) {
    const due = await context.db
      .select()
      .from(refunds)
      .where(and(lte(refunds.checkAt, context.clock.now()), ofThisMode(context, refunds.provider)))
      .orderBy(refunds.checkAt)
      .limit(batchSize)
    await runEach(context, due, sendRefund)
  },
}

const openDisputes: DueWork = {
  name: 'disputes',
  nextDueAt: (context) =>
    context.db
      .select({ at: min(disputes.checkAt) })
      .from(disputes)
      .where(ofThisMode(context, disputes.provider))
      .then(earliest),
  async runDue(context) {
    const due = await context.db
      .select()
      .from(disputes)
      .where(and(lte(disputes.checkAt, context.clock.now()), ofThisMode(context, disputes.provider)))
      .orderBy(disputes.checkAt)
      .limit(batchSize)
    await runEach(context, due, checkDispute)
  },
}

async function advanceOrPutOff(context: AppContext, due: { id: string; accountId: string }): Promise<void> {
  try {
    await advanceSubscription(context, due)
  } catch (error) {
    const now = context.clock.now()
    await context.db
      .update(subscriptions)
      .set({ dueAt: later(now, 5 * minute) })
      .where(and(eq(subscriptions.id, due.id), lte(subscriptions.dueAt, now)))
    throw error
  }
}

const renewals: DueWork = {
  name: 'renewals',
  nextDueAt: ({ db, settings }) =>
    db
      .select({ at: min(subscriptions.dueAt) })
      .from(subscriptions)
      .where(eq(subscriptions.mode, settings.mode))
      .then(earliest),
  async runDue(context) {
    const due = await context.db
      .select({ id: subscriptions.id, accountId: subscriptions.accountId })
      .from(subscriptions)
      .where(
        and(lte(subscriptions.dueAt, context.clock.now()), eq(subscriptions.mode, context.settings.mode)),
      )
      .orderBy(subscriptions.dueAt, subscriptions.sequence)
      .limit(batchSize)
    await runEach(context, due, advanceOrPutOff)
  },
}

/** A resume link can hold quiz answers, so it is deleted as it expires. */
const resumeLinkExpiry: DueWork = {
  name: 'resume-link-expiry',
  nextDueAt: ({ db }) =>
    db
      .select({ at: min(resumeLinks.expiresAt) })
      .from(resumeLinks)
      .then(earliest),
  runDue: deleteExpiredResumeLinks,
}

export const billingWork = [
  webhooks,
  janitor,
  openRefunds,
  openDisputes,
  renewals,
  dailyComparison,
  resumeLinkExpiry,
]
