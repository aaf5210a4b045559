import { addHours } from 'date-fns/addHours'
import type { Entitlement } from '#core/api/hand-over-routes.ts'
import type { GrantSettings } from './settings.ts'
import type { Delivery } from './tables.ts'

/** A service that tells the app who has access. Both calls are safe to repeat. */
export interface GrantService {
  /** `until` is in milliseconds, and Infinity for good. */
  grant(userId: string, level: string, until: number): Promise<void>
  revoke(userId: string, level: string): Promise<void>
}

/** A renewal is charged as the paid time ends, and its grant takes a moment to follow. An ending is revoked. */
const leewayHours = 24

function levelsOf(entitlement: Entitlement | null, { level, products }: GrantSettings): Map<string, number> {
  const levels = new Map<string, number>()
  function add(name: string | undefined, accessUntil?: string) {
    const until = accessUntil ? addHours(accessUntil, leewayHours).getTime() : Infinity
    if (name) levels.set(name, Math.max(until, levels.get(name) ?? 0))
  }
  if (entitlement?.active && entitlement.access_until) add(level, entitlement.access_until)
  for (const addOn of entitlement?.add_ons ?? []) add(products.get(addOn.product_id), addOn.access_until)
  for (const id of entitlement?.products ?? []) add(products.get(id))
  return levels
}

export async function applyGrants(
  service: GrantService,
  settings: GrantSettings,
  { event, previous, isRepeat }: Delivery,
  now: Date,
): Promise<void> {
  const userId = event.data.app_user_id
  const [before, after] = [levelsOf(previous, settings), levelsOf(event.data, settings)]
  const isSameUser = previous?.app_user_id === userId

  for (const [level, until] of before) {
    // Neither service promises that an earlier end shortens a grant.
    const isCutShort = !isSameUser || (after.get(level) ?? 0) < until
    if (isCutShort && previous?.app_user_id) await service.revoke(previous.app_user_id, level)
  }
  for (const [level, until] of after) {
    const isNews = isRepeat || !isSameUser || before.get(level) !== until
    if (userId && isNews && until > now.getTime()) await service.grant(userId, level, until)
  }
}
