import { adEventOf } from '#core/tracking/outside-events.ts'
import { loadScript, type Destination } from './destination.ts'

const scriptUrl = 'https://analytics.tiktok.com/i18n/pixel/events.js'
const methods = [
  'page',
  'track',
  'identify',
  'instances',
  'debug',
  'on',
  'off',
  'once',
  'ready',
  'alias',
  'group',
  'enableCookie',
  'disableCookie',
  'holdConsent',
  'revokeConsent',
  'grantConsent',
] as const

type Ttq = Record<(typeof methods)[number], (...values: unknown[]) => void>

declare global {
  interface Window {
    ttq?: Ttq
    TiktokAnalyticsObject?: string
  }
}

/** What TikTok's script expects to find: a list with methods that queue their calls in it. */
function commandQueue() {
  const queue: unknown[] = []
  const queued = methods.map((name) => [name, (...values: unknown[]) => void queue.push([name, ...values])])
  return Object.assign(queue, Object.fromEntries(queued) as Ttq)
}

export async function openTiktokPixel(pixelId: string, visitorId: string): Promise<Destination> {
  const pixel = Object.assign(commandQueue(), { _u: scriptUrl })
  window.TiktokAnalyticsObject = 'ttq'
  window.ttq = Object.assign(commandQueue(), {
    methods,
    instance: () => pixel,
    _i: { [pixelId]: pixel },
    _t: { [pixelId]: Date.now() },
    // Left on, it would report each step's address, and what is tapped.
    _o: { [pixelId]: { historyObserver: false, autoConfig: false, autoConfigListener: false } },
  })
  await loadScript(`${scriptUrl}?sdkid=${pixelId}&lib=ttq`)
  return {
    send(event) {
      const ad = adEventOf(event, visitorId)
      if (ad) window.ttq?.track(ad.name, ad.data, { event_id: ad.id })
    },
    onConsent: (isGiven) => (isGiven ? window.ttq?.grantConsent() : window.ttq?.revokeConsent()),
  }
}
