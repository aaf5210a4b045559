import { callOut, Refusal } from './call-out.ts'
import type { GrantService } from './grants.ts'
import type { GrantSettings } from './settings.ts'

/** A grant must have an end. */
const forGood = Date.UTC(2200, 0, 1)

/** Version 1 of the API, since version 2 will not extend a grant that exists. */
export function revenueCat({ origin, key }: GrantSettings): GrantService {
  const call = (path: string[], body?: object) =>
    callOut(
      `${origin}/v1/subscribers/${path.map(encodeURIComponent).join('/')}`,
      { authorization: `Bearer ${key}` },
      body && JSON.stringify(body),
    )

  return {
    async grant(userId, level, until) {
      // Reading a customer creates them, and they may not have opened the app yet.
      await call([userId])
      await call([userId, 'entitlements', level, 'promotional'], { end_time_ms: Math.min(until, forGood) })
    },
    async revoke(userId, level) {
      await call([userId, 'entitlements', level, 'revoke_promotionals'], {}).catch((error: unknown) => {
        const hadNothing = error instanceof Refusal && error.status === 404
        if (!hadNothing) throw error
      })
    },
  }
}
