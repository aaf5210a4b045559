import type { Visit } from '#core/api/visit.ts'
import type { AppContext } from '../context.ts'
import { armsOf } from '../experiments/arms-of.ts'
import type { RequestFacts } from '../http/handle.ts'
import type { FunnelContent } from '../versions/live-content.ts'
import { callerOf } from './caller.ts'
import type { Sighting } from './visit-state.ts'

/** Undefined for a version that was never published, such as a preview's. */
export async function funnelOf({ content }: AppContext, visit: Visit): Promise<FunnelContent | undefined> {
  const funnel = await content.funnelAt(visit.version, visit.language)
  return funnel?.funnelId === visit.funnel ? funnel : undefined
}

export async function sightingOf(
  request: RequestFacts,
  visit: Visit,
  funnel: FunnelContent,
  attribution?: unknown,
): Promise<Sighting> {
  return {
    visitorId: visit.visitor_id,
    funnel,
    landing: visit.landing,
    arms: await armsOf(request.context, { visit, country: request.country }),
    caller: callerOf(request, attribution),
  }
}
