import { callOut, Refusal } from './call-out.ts'
import type { GrantService } from './grants.ts'
import type { GrantSettings } from './settings.ts'

const adaptyTime = (time: number) => new Date(time).toISOString().replace('Z', '000+0000')

const says = (error: unknown, code: string) => error instanceof Refusal && error.body.includes(`"${code}"`)
const hasNoProfile = (error: unknown) =>
  says(error, 'profile_does_not_exist') || (error instanceof Refusal && error.status === 404)

export function adapty({ origin, key }: GrantSettings): GrantService {
  const call = (userId: string, path: string, body: object) =>
    callOut(
      `${origin}/api/v2/server-side-api/${path}/`,
      { authorization: `Api-Key ${key}`, 'adapty-customer-user-id': userId },
      JSON.stringify(body),
    )

  return {
    async grant(userId, level, until) {
      // With no end, the access is for life.
      const body = { access_level_id: level, ...(until < Infinity && { expires_at: adaptyTime(until) }) }
      const grant = () => call(userId, 'purchase/profile/grant/access-level', body)
      await grant().catch(async (error: unknown) => {
        if (!hasNoProfile(error)) throw error
        await call(userId, 'profile', {})
        await grant()
      })
    },
    async revoke(userId, level) {
      await call(userId, 'purchase/profile/revoke/access-level', { access_level_id: level }).catch(
        (error: unknown) => {
          const hadNothing =
            hasNoProfile(error) ||
            says(error, 'profile_paid_access_level_does_not_exist') ||
            says(error, 'revocation_date_more_than_expiration_date')
          if (!hadNothing) throw error
        },
      )
    },
  }
}
