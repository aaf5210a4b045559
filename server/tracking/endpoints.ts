import { readClaim } from '../accounts/claim.ts'
import type { Api } from '../http/env.ts'
import { handle } from '../http/handle.ts'
import { funnelEvents } from './tables.ts'

export function trackingEndpoints(app: Api): void {
  handle(app, 'POST /payments/no-auth/funnel-event', async ({ context, http, ip, country, input }) => {
    const { event, event_id: eventId, client_id: clientId, visit, properties, ...otherFields } = input
    const visitorId = visit?.visitor_id ?? clientId
    await context.limits.consume('eventsByVisitor', visitorId ?? ip)
    await context.db
      .insert(funnelEvents)
      .values({
        eventId,
        event,
        visitorId,
        claimId: readClaim(http),
        funnelId: visit?.funnel,
        funnelVersion: visit?.version,
        language: visit?.language,
        landing: visit?.landing,
        country,
        properties: { ...otherFields, ...properties },
        receivedAt: context.clock.now(),
      })
      .onConflictDoNothing()
    return {}
  })
}
