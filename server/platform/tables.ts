import { pgTable, text } from 'drizzle-orm/pg-core'

/** Small facts about this installation: generated secrets, and one-time steps already taken. */
export const installation = pgTable('installation', {
  name: text().primaryKey(),
  value: text().notNull(),
})
