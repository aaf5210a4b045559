import { addSeconds } from 'date-fns/addSeconds'
import { and, eq, inArray, isNotNull, lt, lte, min, notExists, sql } from 'drizzle-orm'
import { alias } from 'drizzle-orm/pg-core'
import type { Destination } from '#core/api/hand-over-routes.ts'
import type { AppContext } from '../context.ts'
import type { DueWork } from '../jobs/job.ts'
import { adapty } from './adapty.ts'
import { describeFailure } from './call-out.ts'
import { applyGrants } from './grants.ts'
import { revenueCat } from './revenuecat.ts'
import { accessDeliveries as deliveries, type Delivery } from './tables.ts'
import { EndpointGone, sendWebhook } from './webhook.ts'

const hour = 3600
/** The wait after each failure, as Standard Webhooks suggests. After the last, the delivery is given up. */
const retrySeconds = [5, 300, 1800, 2 * hour, 5 * hour, 10 * hour, 14 * hour, 20 * hour, 24 * hour]
/** A process that dies while sending loses the delivery to another after this long. */
const leaseSeconds = 300
const atOnce = 10

const grantServices = { revenuecat: revenueCat, adapty }

async function send(context: AppContext, delivery: Delivery): Promise<void> {
  const { handOver } = context.settings
  const { destination } = delivery
  if (destination === 'webhook') {
    if (handOver.webhook) await sendWebhook(context, handOver.webhook, delivery)
    return
  }
  const settings = handOver[destination]
  if (settings)
    await applyGrants(grantServices[destination](settings), settings, delivery, context.clock.now())
}

async function attempt(context: AppContext, delivery: Delivery): Promise<void> {
  const { id, destination, attempts } = delivery
  try {
    await send(context, delivery)
  } catch (error) {
    const wait = error instanceof EndpointGone ? undefined : retrySeconds[attempts - 1]
    const lastError = describeFailure(error)
    context.log[wait ? 'warn' : 'error'](
      { id, destination, lastError },
      'A change of access was not delivered',
    )
    await context.db
      .update(deliveries)
      .set({ lastError, nextAttemptAt: wait ? addSeconds(context.clock.now(), wait) : null })
      .where(eq(deliveries.id, id))
    return
  }
  await context.db.delete(deliveries).where(eq(deliveries.id, id))
}

/** An account's events go out in order, so that a late grant cannot undo a revocation. */
function isNextFor({ db }: AppContext, destination: Destination) {
  const earlier = alias(deliveries, 'earlier')
  const isAhead = and(
    eq(earlier.accountId, deliveries.accountId),
    eq(earlier.destination, destination),
    lt(earlier.position, deliveries.position),
    isNotNull(earlier.nextAttemptAt),
  )
  return and(
    eq(deliveries.destination, destination),
    notExists(db.select({ id: earlier.id }).from(earlier).where(isAhead)),
  )
}

/** One for each destination, so that a slow one holds up no other. */
export const deliveryTo = (destination: Destination): DueWork => ({
  name: `deliver-${destination}`,
  async nextDueAt(context) {
    if (!context.settings.handOver[destination]) return undefined
    const [row] = await context.db
      .select({ at: min(deliveries.nextAttemptAt) })
      .from(deliveries)
      .where(isNextFor(context, destination))
    return row?.at
  },
  async runDue(context) {
    const { db, clock } = context
    const now = clock.now()
    const due = db
      .select({ id: deliveries.id })
      .from(deliveries)
      .where(and(isNextFor(context, destination), lte(deliveries.nextAttemptAt, now)))
      .orderBy(deliveries.nextAttemptAt)
      .limit(atOnce)
      .for('update', { skipLocked: true })
    const leased = await db
      .update(deliveries)
      .set({ nextAttemptAt: addSeconds(now, leaseSeconds), attempts: sql`${deliveries.attempts} + 1` })
      .where(inArray(deliveries.id, due))
      .returning()
    await Promise.all(leased.map((delivery) => attempt(context, delivery)))
  },
})
