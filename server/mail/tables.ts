import { sql } from 'drizzle-orm'
import { bigint, index, integer, jsonb, pgTable, text, timestamp, uuid } from 'drizzle-orm/pg-core'

/** A mail can wait days for the mail server, and is dropped if it has become untrue by then. */
export type Premise =
  | { is: 'charge-coming'; subscriptionId: string; at: string }
  | { is: 'payment-owed'; subscriptionId: string }
  | { is: 'checkout-unfinished'; accountId: string }

export const mailOutbox = pgTable(
  'mail_outbox',
  {
    id: uuid().primaryKey().defaultRandom(),
    position: bigint({ mode: 'number' }).generatedAlwaysAsIdentity(),
    kind: text().notNull(),
    recipient: text().notNull(),
    /** Whose address that was at the time, so that their history survives a change of address. */
    accountId: uuid(),
    language: text(),
    values: jsonb().$type<Record<string, string>>().notNull(),
    /** It can hold a token, so it is erased once the mail is sent or given up. */
    link: text(),
    unsubscribeLink: text(),
    /** What must still hold when it is sent. */
    premise: jsonb().$type<Premise>(),
    dedupeKey: text().unique('mail_outbox_dedupe_key_unique'),
    createdAt: timestamp({ withTimezone: true }).notNull(),
    attempts: integer().notNull().default(0),
    /** Null once sent or given up. */
    nextAttemptAt: timestamp({ withTimezone: true }),
    sentAt: timestamp({ withTimezone: true }),
    lastError: text(),
  },
  (table) => [
    index('mail_outbox_due')
      .on(table.nextAttemptAt, table.position)
      .where(sql`next_attempt_at is not null`),
    index().on(table.recipient),
    index('mail_outbox_by_account').on(table.accountId),
    index('mail_outbox_by_age').on(table.createdAt),
  ],
)
