import { adEventOf } from '#core/tracking/outside-events.ts'
import { loadScript, type Destination } from './destination.ts'

interface Fbq {
  (...command: unknown[]): void
  callMethod?(...command: unknown[]): void
  disablePushState?: boolean
}

declare global {
  interface Window {
    fbq?: Fbq
    _fbq?: Fbq
  }
}

/** What Meta's script expects to find: a function that queues commands until the script takes them. */
function commandQueue(): Fbq {
  const queue: unknown[][] = []
  const fbq: Fbq = (...command) => (fbq.callMethod ? fbq.callMethod(...command) : void queue.push(command))
  return Object.assign(fbq, { queue, push: fbq, loaded: true, version: '2.0' })
}

export async function openMetaPixel(pixelId: string, visitorId: string): Promise<Destination> {
  const fbq = (window.fbq ??= commandQueue())
  window._fbq ??= fbq
  // Left on, it would report each step's address, and the words on each button that is tapped: the answers.
  fbq.disablePushState = true
  fbq('set', 'autoConfig', false, pixelId)
  await loadScript('https://connect.facebook.net/en_US/fbevents.js')
  let isStarted = false
  return {
    send(event) {
      const ad = adEventOf(event, visitorId)
      if (!ad) return
      // Not sooner, since consent can be withdrawn while the script loads.
      if (!isStarted) fbq('init', pixelId)
      isStarted = true
      fbq('track', ad.name, ad.data, { eventID: ad.id })
    },
    onConsent: (isGiven) => fbq('consent', isGiven ? 'grant' : 'revoke'),
  }
}
