import { eq, lte, min } from 'drizzle-orm'
import type { DueWork } from '../../../jobs/job.ts'
import { receiveWebhook } from '../../webhooks.ts'
import { readPayment } from './bank.ts'
import { signedHeaders } from './signature.ts'
import { sandboxPayments } from './tables.ts'

const batchSize = 20

/** The sandbox's bank telling us of a slow payment or a dispute, by a signed webhook as a real one would. */
export const sandboxLateSettlement: DueWork = {
  name: 'sandbox-late-settlement',
  async nextDueAt({ db, settings }) {
    if (settings.mode !== 'sandbox') return undefined
    const [row] = await db.select({ at: min(sandboxPayments.settlesAt) }).from(sandboxPayments)
    return row?.at
  },
  async runDue(context) {
    const due = await context.db
      .select({ id: sandboxPayments.id })
      .from(sandboxPayments)
      .where(lte(sandboxPayments.settlesAt, context.clock.now()))
      .limit(batchSize)
    for (const { id } of due) {
      await readPayment(context, id)
      const body = JSON.stringify({ eventId: `settled-${id}`, attemptId: id })
      await receiveWebhook(context, 'sandbox', body, new Headers(signedHeaders(context, body)))
      await context.db.update(sandboxPayments).set({ settlesAt: null }).where(eq(sandboxPayments.id, id))
    }
    context.jobs.nudge()
  },
}
