import { and, desc, gt, isNotNull, isNull, type SQL } from 'drizzle-orm'
import type { FailedMail } from '#core/api/customer-routes.ts'
import { mailTitle } from '#core/customers/wording.ts'
import type { Queryable } from '../database/database.ts'
import { mailOutbox } from '../mail/tables.ts'

const { id, accountId, kind, recipient, createdAt, sentAt, nextAttemptAt, lastError } = mailOutbox

/** Never a mail's link, which can sign in. */
export const mailsWhere = (db: Queryable, which: SQL | undefined, limit: number) =>
  db
    .select({ id, accountId, kind, recipient, createdAt, sentAt, nextAttemptAt, lastError })
    .from(mailOutbox)
    .where(which)
    .orderBy(desc(mailOutbox.position))
    .limit(limit)

export type MailRecord = Awaited<ReturnType<typeof mailsWhere>>[number]

export const failedAmong = (mails: MailRecord[]): FailedMail[] =>
  mails
    .filter((mail) => !mail.sentAt && mail.lastError)
    .map((mail) => ({
      id: mail.id,
      customer_id: mail.accountId,
      title: mailTitle(mail.kind),
      to: mail.recipient,
      at: mail.createdAt.toISOString(),
      error: mail.lastError ?? '',
      next_try_at: mail.nextAttemptAt?.toISOString() ?? null,
    }))

export const failedMailSince = async (db: Queryable, since: Date, limit: number) =>
  failedAmong(await mailsWhere(db, and(isNull(sentAt), isNotNull(lastError), gt(createdAt, since)), limit))
