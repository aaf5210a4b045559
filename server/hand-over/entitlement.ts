import { addHours } from 'date-fns/addHours'
import type { Subscription } from '#core/api/billing-routes.ts'
import type { Entitlement } from '#core/api/hand-over-routes.ts'
import { getAccount, type Account } from '../accounts/accounts.ts'
import { deriveToken } from '../accounts/secrets.ts'
import { purchasesOf } from '../billing/purchases.ts'
import type { AppContext } from '../context.ts'

/** Not the uuid, which anyone who types the address is given, and could then hand to the store's SDK. */
const secretIdOf = ({ rootSecret }: AppContext, { id }: Account) =>
  `fw_${deriveToken(rootSecret, 'app-user-id', id)}`

const day = 86_400_000
export const overdueHours = 12

/** A dispute or a slow bank keeps access going past the paid time. Its end then moves on a day at a time. */
function endOfAccess({ access_until }: Subscription, now: Date): string {
  const isOverdue = addHours(access_until, overdueHours) <= now
  return isOverdue ? new Date((Math.floor(now.getTime() / day) + 1) * day).toISOString() : access_until
}

/** Not for use in a transaction. */
export async function entitlementOf(context: AppContext, accountId: string): Promise<Entitlement> {
  const { subscriptions, products } = await purchasesOf(context, accountId)
  // Read after the purchases, so that one which locked the account cannot show without the lock.
  const account = await getAccount(context.db, accountId)
  const now = context.clock.now()
  const givesAccess = ({ status, state, access_until }: Subscription) =>
    status === 'active' && (state !== 'past_due' || new Date(access_until) > now)
  const main = subscriptions.find(({ type }) => type === 'subscription')
  const active = main !== undefined && givesAccess(main)
  const userId = account.lockedAt ? null : account.userId
  return {
    uuid: account.id,
    email: account.erasedAt ? null : account.email,
    user_id: userId,
    app_user_id: userId ?? (main && !account.erasedAt ? secretIdOf(context, account) : null),
    mode: context.settings.mode,
    active,
    state: main?.state ?? null,
    product_id: main?.product.id ?? null,
    access_until: active ? endOfAccess(main, now) : (main?.access_until ?? null),
    will_renew: Boolean(main?.next_charge_at) && main?.state !== 'cancelling',
    add_ons: subscriptions
      .filter((each) => active && each.type === 'recurring-upsell' && givesAccess(each))
      .map((addOn) => ({ product_id: addOn.product.id, access_until: endOfAccess(addOn, now) })),
    products: account.erasedAt ? [] : products.map(({ product_id }) => product_id),
  }
}
