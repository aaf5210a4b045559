import { and, eq, isNull } from 'drizzle-orm'
import { ApiError } from '#core/api/errors.ts'
import { getLiveAccountForUpdate, updateAccount, type Account } from '../accounts/accounts.ts'
import { consumeLinkToken } from '../accounts/link-tokens.ts'
import { accounts } from '../accounts/tables.ts'
import type { AppContext } from '../context.ts'
import type { Queryable } from '../database/database.ts'
import { announceAccess } from './announce-access.ts'

/** A locked account answers to no user id, since a stranger may have linked it. */
export async function findBuyer(db: Queryable, { uuid, user_id }: { uuid?: string; user_id?: string }) {
  const named = uuid
    ? eq(accounts.id, uuid)
    : and(eq(accounts.userId, user_id ?? ''), isNull(accounts.lockedAt))
  const [account] = await db
    .select()
    .from(accounts)
    .where(and(named, isNull(accounts.erasedAt)))
  if (!account) throw new ApiError('accountNotFound', `${uuid ? 'uuid' : 'user_id'} names no buyer.`)
  return account
}

/** A refusal leaves the token usable. */
export const linkUserId = (
  context: AppContext,
  { user_id: userId, token, uuid }: { user_id: string; token?: string; uuid?: string },
): Promise<Account> =>
  context.db.transaction(async (tx) => {
    const account = token
      ? await consumeLinkToken(context, tx, 'app', token)
      : await getLiveAccountForUpdate(tx, (await findBuyer(tx, { uuid })).id)
    if (account.lockedAt) {
      throw new ApiError(
        'operationLocked',
        'The buyer has to open the sign-in link that was mailed to them first.',
      )
    }
    const [holder] = await tx.select().from(accounts).where(eq(accounts.userId, userId))
    if (holder && holder.id !== account.id) {
      throw new ApiError('operationLocked', 'user_id is linked to another buyer. Delete that link first.')
    }
    await announceAccess(context, tx, account.id)
    return updateAccount(tx, account.id, { userId })
  })

export const unlinkUserId = (context: AppContext, userId: string): Promise<void> =>
  context.db.transaction(async (tx) => {
    const [account] = await tx
      .update(accounts)
      .set({ userId: null })
      .where(eq(accounts.userId, userId))
      .returning()
    if (account) await announceAccess(context, tx, account.id)
  })
