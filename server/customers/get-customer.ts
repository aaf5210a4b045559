import { eq } from 'drizzle-orm'
import { ApiError } from '#core/api/errors.ts'
import type { Account } from '../accounts/accounts.ts'
import { accounts } from '../accounts/tables.ts'
import type { AppContext } from '../context.ts'

/** An erased account too, since its payments can still be disputed or refunded. */
export async function getCustomer({ db }: AppContext, id: string): Promise<Account> {
  const [account] = await db.select().from(accounts).where(eq(accounts.id, id))
  if (!account) throw new ApiError('accountNotFound', 'There is no such customer.')
  return account
}
