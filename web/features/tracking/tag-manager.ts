import { adEventOf, isForTagManager } from '#core/tracking/outside-events.ts'
import { loadScript, type Destination } from './destination.ts'

declare global {
  interface Window {
    dataLayer?: unknown[]
  }
}

const purposes = ['ad_storage', 'ad_user_data', 'ad_personalization', 'analytics_storage']
const push = (entry: unknown) => void (window.dataLayer ??= []).push(entry)

function gtag(..._command: unknown[]) {
  // Google's script takes an `arguments` object for a command, and an array for none.
  push(arguments)
}

const setConsent = (step: 'default' | 'update', isGiven: boolean) =>
  gtag('consent', step, Object.fromEntries(purposes.map((name) => [name, isGiven ? 'granted' : 'denied'])))

/** Consent mode in its basic form: the container is loaded only once consent is given. */
export async function openTagManager(
  containerId: string,
  visitorId: string,
  isAllowed: () => boolean,
): Promise<Destination> {
  setConsent('default', false)
  setConsent('update', true)
  push({ event: 'gtm.js', 'gtm.start': Date.now() })
  // The container runs its tags as it arrives, so a withdrawal must be in the list by then.
  const loading = new AbortController()
  addEventListener('consentchange', () => setConsent('update', isAllowed()), { signal: loading.signal })
  await loadScript(`https://www.googletagmanager.com/gtm.js?id=${containerId}`).finally(() => loading.abort())
  return {
    send(event) {
      const ad = adEventOf(event, visitorId)
      if (ad && isForTagManager(ad.name)) push({ event: ad.name, event_id: ad.id, ...ad.data })
    },
    onConsent: (isGiven) => setConsent('update', isGiven),
  }
}
