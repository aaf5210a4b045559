import type { RouteInput } from '#core/api/contract.ts'
import { readClaim } from '../accounts/claim.ts'
import type { RequestFacts } from '../http/handle.ts'
import { isFromBot } from './caller.ts'
import { cleanProperties, isStepEvent } from './clean-event.ts'
import { takeEvents } from './intake.ts'
import { funnelOf, sightingOf } from './sighting.ts'
import { stepFactsOf } from './step-facts.ts'
import { funnelEvents } from './tables.ts'

/** Any name and any fields. An event about a step keeps only those that a batch would, and is never refused. */
export async function takeSingleEvent(
  request: RequestFacts,
  input: RouteInput<'POST /payments/no-auth/funnel-event'>,
): Promise<void> {
  const { context, http, country } = request
  const { event: name, event_id: id, client_id: clientId, visit, properties: given, ...otherFields } = input
  const sent = { ...otherFields, ...given }
  const now = context.clock.now()
  const funnel = visit && !isFromBot(request) ? await funnelOf(context, visit) : undefined
  const isAboutStep = name !== undefined && isStepEvent(name)

  if (visit && funnel) {
    const cleaned = isAboutStep ? cleanProperties({ name, properties: sent }, stepFactsOf(funnel.quiz)) : sent
    const properties = typeof cleaned === 'string' ? {} : cleaned
    await takeEvents(context, await sightingOf(request, visit, funnel), [
      { id, name, happenedAt: now, properties },
    ])
    return
  }
  await context.db
    .insert(funnelEvents)
    .values({
      eventId: id,
      event: name,
      visitorId: visit?.visitor_id ?? clientId,
      claimId: readClaim(http),
      funnelId: visit?.funnel,
      funnelVersion: visit?.version,
      language: visit?.language,
      landing: visit?.landing,
      country,
      // Without a visit there is no telling whether the funnel is about health.
      properties: isAboutStep ? {} : sent,
      happenedAt: now,
      receivedAt: now,
    })
    .onConflictDoNothing()
}
