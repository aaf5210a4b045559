import { bigint, index, jsonb, pgTable, text, timestamp, uuid } from 'drizzle-orm/pg-core'

/** What staff did for a customer. It outlives the staff member and the account, so it refers to neither. */
export const customerActions = pgTable(
  'customer_actions',
  {
    /** Chosen by the client, so that a repeated request is one action. */
    id: uuid().primaryKey(),
    position: bigint({ mode: 'number' }).generatedAlwaysAsIdentity(),
    accountId: uuid().notNull(),
    action: text().notNull(),
    /** What was asked for, to tell a repeat from another request under the same id. */
    fingerprint: text().notNull(),
    /** With `reason`, it can name the customer, so erasing them empties both. */
    details: jsonb().$type<{ summary?: string }>().notNull(),
    reason: text().notNull(),
    staffId: text().notNull(),
    staffName: text().notNull(),
    staffEmail: text().notNull(),
    outcome: text().$type<'done' | 'failed'>().notNull(),
    error: text(),
    at: timestamp({ withTimezone: true }).notNull(),
  },
  (table) => [index('customer_actions_by_account').on(table.accountId)],
)
