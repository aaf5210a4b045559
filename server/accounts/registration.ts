import type { Registration } from '#core/api/account-fields.ts'
import { ApiError } from '#core/api/errors.ts'
import type { AppContext } from '../context.ts'
import type { Transaction } from '../database/database.ts'
import { claimOpensAccount, findOrCreateAccount, type Account } from './accounts.ts'
import { applyCustomerData, holdCustomerData, languageOf, leaveMistypedAddress } from './customer-data.ts'
import { issueSession } from './sessions.ts'

export interface Registrant {
  claimId: string
  country: string | undefined
  signedInAccountId?: string
}

const accountFor = (
  context: AppContext,
  tx: Transaction,
  data: Registration,
  { claimId, country }: Registrant,
) => findOrCreateAccount(context, tx, { email: data.login, claimId, country, language: languageOf(data) })

async function takeData(
  context: AppContext,
  tx: Transaction,
  found: Account,
  data: Registration,
  { claimId, signedInAccountId }: Registrant,
): Promise<void> {
  const isOwn = claimOpensAccount(found, claimId) || found.id === signedInAccountId
  const visitorId = data.client_id
  const account = visitorId ? await leaveMistypedAddress(tx, found, { claimId, visitorId, isOwn }) : found
  if (isOwn) await applyCustomerData(tx, account, data, context.clock.now())
  else await holdCustomerData(tx, { accountId: account.id, claimId }, data, context.clock.now())
}

export const register = (context: AppContext, data: Registration, registrant: Registrant) =>
  context.db.transaction(async (tx) => {
    const account = await accountFor(context, tx, data, registrant)
    if (!claimOpensAccount(account, registrant.claimId)) {
      throw new ApiError('accountExists', 'An account with this e-mail address already exists.')
    }
    await takeData(context, tx, account, data, registrant)
    return { accountId: account.id, refreshToken: await issueSession(context, tx, account.id) }
  })

/** Returns the account's id, which is no secret. */
export const syncCustomerData = (context: AppContext, data: Registration, registrant: Registrant) =>
  context.db.transaction(async (tx) => {
    const account = await accountFor(context, tx, data, registrant)
    await takeData(context, tx, account, data, registrant)
    return account.id
  })
