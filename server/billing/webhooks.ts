import { and, eq, lte } from 'drizzle-orm'
import type { AppContext } from '../context.ts'
import { refreshAttempt } from './attempts.ts'
import { findProvider } from './providers/registry.ts'
import { findMentioned } from './records.ts'
import { webhookInbox } from './tables.ts'
import { day, later, nextCheck } from './waits.ts'

const longestWaitForMatch = 3 * day

/** Stores a verified delivery for later. False when it is not the provider's, and then nothing is stored. */
export async function receiveWebhook(
  context: AppContext,
  provider: string,
  rawBody: string,
  headers: Headers,
) {
  const events = await findProvider(context, provider)?.verifyWebhook(rawBody, headers)
  if (events?.length) {
    const now = context.clock.now()
    await context.db
      .insert(webhookInbox)
      .values(
        events.map((event) => ({
          ...event,
          provider,
          mode: context.settings.mode,
          receivedAt: now,
          checkAt: now,
        })),
      )
      .onConflictDoNothing()
  }
  return events !== undefined
}

export async function handleWebhook(
  context: AppContext,
  event: typeof webhookInbox.$inferSelect,
): Promise<void> {
  const now = context.clock.now()
  const thisEvent = and(eq(webhookInbox.provider, event.provider), eq(webhookInbox.eventId, event.eventId))
  const [taken] = await context.db
    .update(webhookInbox)
    .set({ checkAt: nextCheck(now, event.checks), checks: event.checks + 1 })
    .where(and(thisEvent, lte(webhookInbox.checkAt, now)))
    .returning({ eventId: webhookInbox.eventId })
  if (!taken) return

  const mention = { attemptId: event.attemptId ?? undefined, providerId: event.providerId ?? undefined }
  const attempt = await findMentioned(context, event.provider, mention)
  if (attempt) {
    if (!(await refreshAttempt(context, attempt))) return
  } else {
    if (now < later(event.receivedAt, longestWaitForMatch)) return
    context.log.error({ provider: event.provider, eventId: event.eventId }, 'A webhook matches no payment')
  }
  await context.db.update(webhookInbox).set({ checkAt: null }).where(thisEvent)
}
