import type { TrackedEvent } from '#core/tracking/events.ts'

/** An outside service, once its code has loaded. */
export interface Destination {
  send(event: TrackedEvent): void
  /** Consent was withdrawn, or given once more. */
  onConsent(isGiven: boolean): void
}

/** Rejects when an ad blocker or the network keeps it out. */
export const loadScript = (src: string): Promise<unknown> =>
  new Promise((onload, onerror) =>
    document.head.append(Object.assign(document.createElement('script'), { src, onload, onerror })),
  )
