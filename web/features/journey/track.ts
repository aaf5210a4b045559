import type { Visit } from '#core/api/visit.ts'
import { api } from '#web/shared/api.ts'

/** To our own server only, and never with a quiz answer. A failure is of no concern to the visitor. */
export function track(
  visit: Visit,
  event: string,
  properties?: Record<string, string | number | boolean>,
): void {
  api('POST /payments/no-auth/funnel-event', { event, properties, visit, client_id: visit.visitor_id }).catch(
    () => {},
  )
}
