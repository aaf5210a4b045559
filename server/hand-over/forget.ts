import { and, eq, sql } from 'drizzle-orm'
import type { Transaction } from '../database/database.ts'
import { nextRevision } from './announce-access.ts'
import { accessDeliveries as deliveries, announcedAccess } from './tables.ts'

/** For an erasure. Waiting webhooks are dropped, but waiting revocations must still be made. */
export async function forgetAnnouncedAddress(tx: Transaction, accountId: string) {
  await tx
    .update(announcedAccess)
    .set({ entitlement: sql`${announcedAccess.entitlement} || '{"email": null}'`, revision: nextRevision })
    .where(eq(announcedAccess.accountId, accountId))
  const theirs = eq(deliveries.accountId, accountId)
  await tx.delete(deliveries).where(and(theirs, eq(deliveries.destination, 'webhook')))
  await tx
    .update(deliveries)
    .set({
      event: sql`jsonb_set(${deliveries.event}, '{data,email}', 'null')`,
      previous: sql`${deliveries.previous} || '{"email": null}'`,
    })
    .where(theirs)
}
