import { getAccount } from '../accounts/accounts.ts'
import { mailboxProofNeeded } from '../http/access.ts'
import type { Api } from '../http/env.ts'
import { noSuchRoute } from '../http/failure.ts'
import { handle } from '../http/handle.ts'
import { appLinkFiles } from './app-link-files.ts'
import { entitlementOf } from './entitlement.ts'
import { listFailures, resend } from './failures.ts'
import { findBuyer, linkUserId, unlinkUserId } from './user-ids.ts'

export function handOverEndpoints(app: Api): void {
  handle(app, 'GET /profile/entitlement', async ({ context, buyer }) => {
    const entitlement = await entitlementOf(context, buyer.account.id)
    // A purchase that settled during this request may have locked the account.
    if ((await getAccount(context.db, buyer.account.id)).lockedAt) throw mailboxProofNeeded()
    return entitlement
  })

  handle(app, 'GET /app/entitlement', async ({ context, input }) =>
    entitlementOf(context, (await findBuyer(context.db, input)).id),
  )

  handle(app, 'POST /app/link', async ({ context, input }) =>
    entitlementOf(context, (await linkUserId(context, input)).id),
  )

  handle(app, 'DELETE /app/link', async ({ context, input }) => {
    await unlinkUserId(context, input.user_id)
    return {}
  })

  handle(app, 'GET /admin/hand-over/failures', ({ context }) => listFailures(context))

  handle(app, 'POST /admin/hand-over/resend', async ({ context, input: { uuid } }) => {
    if (uuid) await findBuyer(context.db, { uuid })
    return { accounts: await resend(context, uuid) }
  })

  for (const [name, fileOf] of Object.entries(appLinkFiles)) {
    app.get(`/.well-known/${name}`, (http) => {
      const file = fileOf(http.get('context'))
      if (!file) throw noSuchRoute(http)
      return http.json(file, 200, { 'Cache-Control': 'public, max-age=3600' })
    })
  }
}
