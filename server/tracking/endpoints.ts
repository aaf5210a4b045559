import { eq, or } from 'drizzle-orm'
import { getCookie } from 'hono/cookie'
import { optionalBuyer } from '../accounts/sessions.ts'
import type { Api } from '../http/env.ts'
import { handle } from '../http/handle.ts'
import { isVisitOf } from './change-visit.ts'
import { stopTracking } from './forget.ts'
import { takeBatch } from './intake.ts'
import { takeSingleEvent } from './single-event.ts'
import { visits } from './tables.ts'

export function trackingEndpoints(app: Api): void {
  handle(app, 'POST /events', async (request) => {
    await request.context.limits.consume('eventsByVisitor', request.input.visit.visitor_id)
    return takeBatch(request, request.input)
  })

  handle(app, 'POST /payments/no-auth/funnel-event', async (request) => {
    const { context, ip, input } = request
    await context.limits.consume('eventsByVisitor', input.visit?.visitor_id ?? input.client_id ?? ip)
    await takeSingleEvent(request, input)
    return {}
  })

  handle(app, 'POST /events/refusal', async ({ context, http, ip }) => {
    const visitorId = /^[\w-]{1,100}$/.exec(getCookie(http, 'VISITOR_ID') ?? '')?.[0]
    await context.limits.consume('eventsByVisitor', visitorId ?? ip)
    const accountId = (await optionalBuyer(http))?.account.id
    await stopTracking(
      context.db,
      or(
        visitorId ? isVisitOf(visitorId) : undefined,
        accountId ? eq(visits.accountId, accountId) : undefined,
      ),
    )
    return {}
  })
}
