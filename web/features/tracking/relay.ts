import type { TrackedEvent } from '#core/tracking/events.ts'
import type { Consent } from './consent.ts'
import type { Destination } from './destination.ts'

/**
 * Passes a page's events on to one outside service, and loads its code only with consent. Events from before
 * the visitor's answer wait in memory, and a refusal drops them. Call the result after any change.
 */
export function relayTo(
  open: () => Promise<Destination>,
  events: readonly TrackedEvent[],
  consent: () => Consent,
  isPaused = () => false,
): () => void {
  let destination: Destination | undefined
  let isOpening = false
  let wasGiven = true
  let next = 0

  function relay() {
    const now = consent()
    const isGiven = now === 'given'
    if (now === 'refused') next = events.length
    if (destination && isGiven !== wasGiven) destination.onConsent((wasGiven = isGiven))
    if (!isGiven || isPaused()) return
    if (destination) {
      for (const event of events.slice(next)) {
        next++
        destination.send(event)
      }
    } else if (!isOpening) {
      isOpening = true
      // A service that is blocked stays silent for this page.
      open().then(onOpened, () => {})
    }
  }

  function safely() {
    try {
      relay()
    } catch (error) {
      // Another company's code must not stop a sale.
      console.warn(error)
    }
  }

  function onOpened(opened: Destination) {
    destination = opened
    safely()
  }

  return safely
}
