import { lte, sql } from 'drizzle-orm'
import { accessDeliveries } from '../hand-over/tables.ts'
import type { DueWork } from '../jobs/job.ts'
import { reports } from '../reports/tables.ts'
import { sessionIdleDays } from './sessions.ts'
import { linkTokens, refreshTokens, sessions, waitingData } from './tables.ts'

const day = 86_400_000

/** A row is dead once its column is `keepMs` in the past. */
const perishables = [
  { table: linkTokens, column: linkTokens.expiresAt, keepMs: 0 },
  { table: sessions, column: sessions.expiresAt, keepMs: 0 },
  { table: refreshTokens, column: refreshTokens.createdAt, keepMs: sessionIdleDays * day },
  { table: waitingData, column: waitingData.sentAt, keepMs: 30 * day },
  { table: reports, column: reports.waitingSince, keepMs: 30 * day },
  { table: accessDeliveries, column: accessDeliveries.createdAt, keepMs: 30 * day },
]

/** Expiry is checked on use, so this only reclaims space, once a day at midnight UTC. */
export const expirySweep: DueWork = {
  name: 'expiry-sweep',
  async nextDueAt({ db }) {
    const deaths = perishables.map(
      ({ table, column, keepMs }) =>
        sql`(select extract(epoch from min(${column})) * 1000 + ${keepMs} from ${table})`,
    )
    const { rows } = await db.execute<{ at: string | null }>(
      sql`select least(${sql.join(deaths, sql`, `)}) as at`,
    )
    const earliest = rows[0]?.at
    return earliest ? new Date(Math.ceil(Number(earliest) / day) * day) : undefined
  },
  async runDue({ db, clock }) {
    for (const { table, column, keepMs } of perishables) {
      await db.delete(table).where(lte(column, new Date(clock.now().getTime() - keepMs)))
    }
  },
}
