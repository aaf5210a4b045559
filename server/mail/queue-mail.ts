import { eq, sql } from 'drizzle-orm'
import type { MailKind, MailValues } from '#core/mail-kinds.ts'
import { isErasedAddress } from '../accounts/erased.ts'
import { accounts } from '../accounts/tables.ts'
import type { AppContext } from '../context.ts'
import type { Transaction } from '../database/database.ts'
import { deliverMailJob } from './deliver.ts'
import { mailOutbox, type Premise } from './tables.ts'

export interface Mail<Kind extends MailKind> {
  kind: Kind
  to: string
  /** Whose mail it is, if `to` is not their address. */
  accountId?: string
  language?: string | null
  /** Already formatted for the reader. */
  values: MailValues<Kind>
  /** Where the button leads: a whole address, or a path on the site. */
  link?: string
  /** A second mail with the same key is dropped. */
  dedupeKey?: string
  unsubscribeLink?: string
  premise?: Premise
}

/** The mail goes out if and only if `tx` commits. */
export async function queueMail<Kind extends MailKind>(
  context: AppContext,
  tx: Transaction,
  { to, ...mail }: Mail<Kind>,
): Promise<void> {
  if (isErasedAddress(to)) return
  const now = context.clock.now()
  const owner = tx.select({ id: accounts.id }).from(accounts).where(eq(accounts.email, to))
  const queued = await tx
    .insert(mailOutbox)
    .values({
      ...mail,
      recipient: to,
      accountId: mail.accountId ?? sql`${owner}`,
      createdAt: now,
      nextAttemptAt: now,
    })
    .onConflictDoNothing()
    .returning({ id: mailOutbox.id })
  if (queued.length > 0) await context.jobs.enqueue(tx, deliverMailJob, {})
}
