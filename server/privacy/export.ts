import { getAccount, type Account } from '../accounts/accounts.ts'
import type { AppContext } from '../context.ts'
import { mailboxProofNeeded } from '../http/access.ts'
import { holdings } from './holdings.ts'

export async function exportAccount(context: AppContext, account: Account) {
  const subjects: Record<string, unknown> = {}
  for (const [name, holding] of Object.entries(holdings))
    subjects[name] = await holding.read(context, account)
  // A purchase that settled during this request may have locked the account.
  if ((await getAccount(context.db, account.id)).lockedAt) throw mailboxProofNeeded()
  return { exported_at: context.clock.now().toISOString(), ...subjects }
}
