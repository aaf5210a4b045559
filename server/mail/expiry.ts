import { lte, min } from 'drizzle-orm'
import type { DueWork } from '../jobs/job.ts'
import { sandboxInbox } from '../sandbox/tables.ts'
import { mailOutbox } from './tables.ts'

const day = 86_400_000

/** Deletes the record of old mail, at midnight UTC. */
export const mailExpiry: DueWork = {
  name: 'mail-expiry',
  async nextDueAt({ db, settings }) {
    const [oldest] = await db.select({ at: min(mailOutbox.createdAt) }).from(mailOutbox)
    return oldest?.at && new Date((Math.ceil(+oldest.at / day) + settings.mail.retentionDays) * day)
  },
  async runDue({ db, clock, settings }) {
    const limit = new Date(+clock.now() - settings.mail.retentionDays * day)
    await db.delete(sandboxInbox).where(lte(sandboxInbox.receivedAt, limit))
    await db.delete(mailOutbox).where(lte(mailOutbox.createdAt, limit))
  },
}
