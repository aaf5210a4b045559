import type { Profile } from '#core/api/account-routes.ts'
import { sessionStore } from '../storage.ts'

/** The checkout stores it when a payment is sent, which may be before the subscription exists. */
export const hasPaymentUnderWay = () => Boolean(sessionStore.get('payment_method'))

/** The quiz's e-mail step signs a visitor in, but until they buy or set a password there is nothing to manage. */
export const hasAccountToShow = (user: Profile): boolean =>
  user.subscriptions.length > 0 || user.has_password || user.needs_mailbox_proof || hasPaymentUnderWay()

/** The path that `?next=` names, unless a browser would read it as another site. */
export function pathOnThisSite(next: string): string | undefined {
  const origin = 'https://site.invalid'
  try {
    const url = new URL(next, origin)
    const isOurs = next.startsWith('/') && url.origin === origin && !url.pathname.startsWith('//')
    return isOurs ? url.pathname + url.search + url.hash : undefined
  } catch {
    return undefined
  }
}
