import type { EventProperties } from '#core/tracking/events.ts'
import { localStore } from '#web/shared/storage.ts'

const trackedKey = 'tracked_orders'
const ordersRemembered = 10

/**
 * Tracks a paid order under its own id, which the server's copy shares. False when this browser has tracked it
 * before, in another tab or before a reload.
 */
export function trackOrder<Name extends 'purchase' | 'upsell_purchase'>(
  name: Name,
  properties: EventProperties[Name],
): boolean {
  const { order_id } = properties
  const tracked = localStore.get(trackedKey)?.split(' ') ?? []
  if (tracked.includes(order_id)) return false
  localStore.set(trackedKey, [...tracked, order_id].slice(-ordersRemembered).join(' '))
  window.outbox?.add(name, properties, order_id)
  return true
}
