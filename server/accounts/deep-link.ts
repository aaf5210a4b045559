import type { AppContext } from '../context.ts'
import { consumeLinkToken, issueLinkToken } from './link-tokens.ts'
import { confirmSession, issueSession, type Buyer } from './sessions.ts'

/** With no app address in the brand, the link signs in to the site on the other device. */
export async function createDeepLink(context: AppContext, buyer: Buyer) {
  const base = context.content.site().site.brand.app.deepLinkBase
  const url = URL.parse(base ?? '') ?? new URL('/link', context.settings.publicUrl)
  const { token, expiresAt } = await context.db.transaction(async (tx) => {
    const account = await confirmSession(tx, buyer)
    return issueLinkToken(context, tx, 'app', account.id)
  })
  url.searchParams.set('token', token)
  return { deeplink: url.href, expires_at: expiresAt.toISOString() }
}

/** Any session can make a deep link, so using one proves nothing about the mailbox. */
export const exchangeDeepLink = (context: AppContext, token: string) =>
  context.db.transaction(async (tx) => {
    const account = await consumeLinkToken(context, tx, 'app', token)
    return { account, refreshToken: await issueSession(context, tx, account.id) }
  })
