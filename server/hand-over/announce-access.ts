import { sql } from 'drizzle-orm'
import { destinations, type Destination } from '#core/api/hand-over-routes.ts'
import type { AppContext } from '../context.ts'
import type { Transaction } from '../database/database.ts'
import { announcedAccess } from './tables.ts'

export const destinationsInUse = ({ settings }: AppContext): Destination[] =>
  destinations.filter((destination) => settings.handOver[destination])

export const nextRevision = sql`${announcedAccess.revision} + 1`

/**
 * Call in any transaction that may change what an account can use, as often as you like. Once it has
 * committed, a worker compares the entitlement with the last one announced.
 */
export async function announceAccess(context: AppContext, tx: Transaction, accountId: string): Promise<void> {
  if (destinationsInUse(context).length === 0) return
  const checkAt = context.clock.now()
  await tx
    .insert(announcedAccess)
    .values({ accountId, checkAt })
    .onConflictDoUpdate({ target: announcedAccess.accountId, set: { checkAt, revision: nextRevision } })
}
