import { trackers, type Tracker } from '#core/tracking/tracker-names.ts'
import { configuredTrackers, type Trackers } from '#core/tracking/trackers.ts'
import type { AppContext } from '../../context.ts'
import { anyPixel } from '../settings.ts'
import { amplitude } from './amplitude.ts'
import { meta } from './meta.ts'
import type { Service, Target } from './service.ts'
import { tiktok } from './tiktok.ts'

export const services: Record<Tracker, Service> = { meta, tiktok, amplitude }

const sandboxSettings: Record<Tracker, string> = {
  meta: 'META_SANDBOX_PIXEL_ID',
  tiktok: 'TIKTOK_SANDBOX_PIXEL_ID',
  amplitude: 'AMPLITUDE_SANDBOX_API_KEY',
}

/** Where a funnel's events go, or a sentence saying what is missing. */
export function targetOf(
  { settings }: AppContext,
  tracker: Tracker,
  funnelsTrackers: Trackers,
  askedPixelId?: string,
): Target | string {
  const service = services[tracker]
  const { origin, isLocal, sandboxId, tokens, testCode } = settings.tracking[tracker]
  const sitesId = service.idIn(funnelsTrackers, askedPixelId)
  if (!sitesId) return `Add its ${service.needsToken ? 'pixel' : 'API key'} in the site settings.`
  const isSandbox = settings.mode === 'sandbox'
  // A test event code would not do: Meta counts such events as real ones.
  const id = isSandbox ? (sandboxId ?? (isLocal ? sitesId : undefined)) : sitesId
  if (!id) return `Sandbox orders stay out of live accounts. To try it, set ${sandboxSettings[tracker]}.`
  const token = tokens?.get(id) ?? tokens?.get(anyPixel)
  if (service.needsToken && !token) return `Set ${tracker.toUpperCase()}_ACCESS_TOKEN on the server.`
  return {
    id,
    origin: origin ?? service.originFor(funnelsTrackers),
    token,
    testCode: isSandbox ? testCode : undefined,
  }
}

/** Background work also runs on an installation whose site has not passed its checks yet. */
function liveSite({ content }: AppContext) {
  try {
    return content.site().site
  } catch {
    return {}
  }
}

/** Why none of this funnel's pixels can be reported to, if so. Its own switch is looked at when sending. */
function obstacle(context: AppContext, tracker: Tracker, funnelId: string): string | undefined {
  const configured = configuredTrackers(liveSite(context), funnelId)
  const targets = [undefined, ...configured.metaPixelIds].map((asked) =>
    targetOf(context, tracker, configured, asked),
  )
  return targets.every((target) => typeof target === 'string') ? targets[0] : undefined
}

/** From memory, so it can be asked in a transaction. */
export const trackersInUse = (context: AppContext, funnelId: string): Tracker[] =>
  trackers.filter((tracker) => !obstacle(context, tracker, funnelId))

/** Null when at least one funnel could report to it. A funnel's id picks one of two pixels. */
export const missingFor = (context: AppContext, tracker: Tracker): string | null =>
  (obstacle(context, tracker, 'default') && obstacle(context, tracker, 'iq')) ?? null
