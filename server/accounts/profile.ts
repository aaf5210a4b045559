import type { UserSettings } from '#core/api/account-fields.ts'
import type { Profile } from '#core/api/account-routes.ts'
import { purchasesOf } from '../billing/purchases.ts'
import type { AppContext } from '../context.ts'
import { getAccount, updateAccount, type Account } from './accounts.ts'
import { consentInForce } from './customer-data.ts'
import { confirmSession, type Buyer } from './sessions.ts'

export async function profileOf(context: AppContext, account: Account): Promise<Profile> {
  const purchases = await purchasesOf(context, account.id)
  // Read after the purchases, so that one which settled during this request cannot show.
  const { lockedAt } = await getAccount(context.db, account.id)
  const marketing = await consentInForce(context.db, account.id, 'marketing')
  return {
    uuid: account.id,
    email: account.email,
    name: account.name,
    has_password: account.passwordHash !== null,
    needs_mailbox_proof: lockedAt !== null,
    marketing_opt_in: marketing?.granted ?? false,
    user_settings: account.userSettings,
    ...(lockedAt ? { subscriptions: [], products: [] } : purchases),
  }
}

export const saveUserSettings = (context: AppContext, buyer: Buyer, settings: UserSettings) =>
  context.db.transaction(async (tx) => {
    const account = await confirmSession(tx, buyer)
    await updateAccount(tx, account.id, { userSettings: { ...account.userSettings, ...settings } })
  })
