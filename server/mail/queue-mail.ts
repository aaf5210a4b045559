import type { MailKind, MailValues } from '#core/mail-kinds.ts'
import type { AppContext } from '../context.ts'
import type { Transaction } from '../database/database.ts'
import { deliverMailJob } from './deliver.ts'
import { mailOutbox } from './tables.ts'

export interface Mail<Kind extends MailKind> {
  kind: Kind
  to: string
  language?: string | null
  /** Already formatted for the reader. */
  values: MailValues<Kind>
  /** Where the button leads: a whole address, or a path on the site. */
  link?: string
  /** A second mail with the same key is dropped. */
  dedupeKey?: string
}

/** The mail goes out if and only if `tx` commits. */
export async function queueMail<Kind extends MailKind>(
  context: AppContext,
  tx: Transaction,
  { kind, to, language, values, link, dedupeKey }: Mail<Kind>,
): Promise<void> {
  const now = context.clock.now()
  const queued = await tx
    .insert(mailOutbox)
    .values({ kind, recipient: to, language, values, link, dedupeKey, createdAt: now, nextAttemptAt: now })
    .onConflictDoNothing()
    .returning({ id: mailOutbox.id })
  if (queued.length > 0) await context.jobs.enqueue(tx, deliverMailJob, {})
}
