import { and, eq, isNull, or, gte } from 'drizzle-orm'
import { updateAccount } from '../accounts/accounts.ts'
import { erasedAddress } from '../accounts/erased.ts'
import { revokeEveryLinkToken } from '../accounts/link-tokens.ts'
import { accounts, consents, linkTokens, refreshTokens, sessions, waitingData } from '../accounts/tables.ts'
import { subscriptionsOf } from '../billing/purchases.ts'
import { forgetActionDetails } from '../customers/forget-actions.ts'
import { customerActions } from '../customers/tables.ts'
import { entitlementOf } from '../hand-over/entitlement.ts'
import { forgetAnnouncedAddress } from '../hand-over/forget.ts'
import { accessDeliveries, announcedAccess } from '../hand-over/tables.ts'
import { forgetMail } from '../mail/forget-mail.ts'
import { mailOutbox } from '../mail/tables.ts'
import { checkoutReminders } from '../reminders/tables.ts'
import { ownedBy } from '../reports/ownership.ts'
import { reports } from '../reports/tables.ts'
import { sandboxInbox } from '../sandbox/tables.ts'
import type { Holding } from './holding.ts'

export const profile: Holding = {
  tables: [accounts, waitingData],
  read: async (_context, account) => ({
    uuid: account.id,
    email: account.email,
    name: account.name,
    language: account.language,
    country: account.country,
    visitor_id: account.visitorId,
    has_password: account.passwordHash !== null,
    created_at: account.createdAt,
    email_confirmed_at: account.mailboxProvenAt,
    answers: account.userSettings,
    sign_up_details: account.metadata,
  }),
  async erase({ tx, buyer, now }) {
    await tx.delete(waitingData).where(eq(waitingData.accountId, buyer.id))
    await updateAccount(tx, buyer.id, {
      email: erasedAddress(buyer.id),
      erasedAt: now,
      passwordHash: null,
      claimId: null,
      mailboxProvenAt: null,
      lockedAt: null,
      visitorId: null,
      userId: null,
      name: null,
      language: null,
      country: null,
      metadata: {},
      userSettings: {},
    })
  },
}

export const signIns: Holding = {
  tables: [sessions, refreshTokens, linkTokens],
  read: ({ db }, { id }) =>
    db
      .select({ signed_in_at: sessions.createdAt, expires_at: sessions.expiresAt })
      .from(sessions)
      .where(eq(sessions.accountId, id))
      .orderBy(sessions.createdAt),
  // Sessions hold only hashes and open nothing any more. They stay until they expire, to tell the app 401011.
  erase: ({ tx, buyer }) => revokeEveryLinkToken(tx, buyer.id),
}

export const givenConsents: Holding = {
  tables: [consents],
  read: ({ db }, { id }) =>
    db
      .select({
        kind: consents.kind,
        granted: consents.granted,
        wording: consents.wording,
        language: consents.language,
        given_at: consents.givenAt,
      })
      .from(consents)
      .where(eq(consents.accountId, id))
      .orderBy(consents.id),
  erase: ({ tx, buyer }) => tx.delete(consents).where(eq(consents.accountId, buyer.id)),
}

export const testReports: Holding = {
  tables: [reports],
  async read(context, { id }) {
    const hasSubscribed = (await subscriptionsOf(context, id)).length > 0
    const rows = await context.db.select().from(reports).where(ownedBy(id)).orderBy(reports.sequence)
    return rows.map((row) => ({
      id: row.id,
      taken_at: row.takenAt,
      language: row.language,
      holder_name: row.holderName,
      seconds_taken: row.secondsTaken,
      // A score for everyone who types an address would give the answer key away.
      is_locked: !hasSubscribed,
      result: hasSubscribed ? row.result : null,
    }))
  },
  erase: ({ tx, buyer }) => tx.delete(reports).where(eq(reports.accountId, buyer.id)),
}

export const mails: Holding = {
  tables: [mailOutbox, sandboxInbox],
  read: ({ db }, { id, email, createdAt }) =>
    db
      .select({
        kind: mailOutbox.kind,
        to: mailOutbox.recipient,
        details: mailOutbox.values,
        sent_at: mailOutbox.sentAt,
      })
      .from(mailOutbox)
      .where(
        or(
          eq(mailOutbox.accountId, id),
          and(
            isNull(mailOutbox.accountId),
            eq(mailOutbox.recipient, email),
            gte(mailOutbox.createdAt, createdAt),
          ),
        ),
      )
      .orderBy(mailOutbox.position),
  erase: ({ tx, buyer }) => forgetMail(tx, buyer),
}

export const reminders: Holding = {
  tables: [checkoutReminders],
  read: ({ db }, { id }) =>
    db
      .select({ due_at: checkoutReminders.dueAt, sent_at: checkoutReminders.sentAt })
      .from(checkoutReminders)
      .where(eq(checkoutReminders.accountId, id)),
  erase: ({ tx, buyer }) => tx.delete(checkoutReminders).where(eq(checkoutReminders.accountId, buyer.id)),
}

export const supportActions: Holding = {
  tables: [customerActions],
  read: ({ db }, { id }) =>
    db
      .select({
        action: customerActions.action,
        details: customerActions.details,
        reason: customerActions.reason,
        outcome: customerActions.outcome,
        at: customerActions.at,
      })
      .from(customerActions)
      .where(eq(customerActions.accountId, id))
      .orderBy(customerActions.position),
  erase: ({ tx, buyer }) => forgetActionDetails(tx, buyer.id),
}

export const appAccess: Holding = {
  tables: [announcedAccess, accessDeliveries],
  read: (context, { id }) => entitlementOf(context, id),
  erase: ({ tx, buyer }) => forgetAnnouncedAddress(tx, buyer.id),
}
