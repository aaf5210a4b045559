import type { EventName, Track } from '#core/tracking/events.ts'

type Sink = (name: EventName, properties?: object) => void

let sink: Sink = (name, properties) => window.outbox?.add(name, properties)

export const track: Track = (name, ...[properties]) => sink(name, properties)

/** For the preview, whose events go nowhere. */
export function divertEvents(to: Sink): void {
  sink = to
}
