import { pgTable, text, timestamp, uuid } from 'drizzle-orm/pg-core'

export const previewLinks = pgTable('preview_links', {
  id: uuid().primaryKey(),
  tokenHash: text().notNull().unique('preview_links_token_hash_unique'),
  funnelDocumentId: text().notNull(),
  /** A staff member's name. */
  createdBy: text().notNull(),
  expiresAt: timestamp({ withTimezone: true }).notNull(),
})
