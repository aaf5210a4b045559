import { index, pgTable, text, timestamp, uuid } from 'drizzle-orm/pg-core'
import { accounts } from '../accounts/tables.ts'
import type { Settings } from '../platform/settings.ts'

/** The latest checkout of each visitor who opted in to mail. */
export const checkoutReminders = pgTable(
  'checkout_reminders',
  {
    accountId: uuid()
      .primaryKey()
      .references(() => accounts.id, { onDelete: 'cascade' }),
    mode: text().$type<Settings['mode']>().notNull(),
    /** Null once it has been sent or found needless. */
    dueAt: timestamp({ withTimezone: true }),
    /** Set for good, since an account gets one such reminder. */
    sentAt: timestamp({ withTimezone: true }),
  },
  (table) => [index('checkout_reminders_due').on(table.dueAt)],
)
