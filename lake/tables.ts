import { bigint, customType, index, json, pgTable, primaryKey, text, timestamp } from 'drizzle-orm/pg-core'
import type { StoredDocument } from './types.ts'

const bytea = customType<{ data: Buffer }>({ dataType: () => 'bytea' })

// Documents are json, not jsonb, which would reorder their keys and refuse some strings.
export const lakeDocuments = pgTable('lake_documents', {
  id: text().primaryKey(),
  document: json().$type<StoredDocument>().notNull(),
})

export const lakeTransactions = pgTable('lake_transactions', {
  id: text().primaryKey(),
  position: bigint({ mode: 'number' }).generatedAlwaysAsIdentity().unique(),
  author: text().notNull(),
  committedAt: timestamp({ withTimezone: true }).notNull(),
  /** Tells a repeat of this transaction from another one that reuses its id. */
  requestHash: text().notNull(),
  results: json().$type<{ id: string; operation: string }[]>().notNull(),
})

/** What each transaction left of each document it changed. No document means a deletion. */
export const lakeRevisions = pgTable(
  'lake_revisions',
  {
    documentId: text().notNull(),
    position: bigint({ mode: 'number' })
      .notNull()
      .references(() => lakeTransactions.position),
    document: json().$type<StoredDocument>(),
  },
  (table) => [primaryKey({ columns: [table.documentId, table.position] }), index().on(table.position)],
)

/** Bytes outlive their asset document, because something published earlier may still show them. */
export const lakeAssets = pgTable('lake_assets', {
  id: text().primaryKey(),
  mimeType: text().notNull(),
  bytes: bytea().notNull(),
})

/** The Studio's own small settings for each person: sort orders, recent searches. */
export const lakePreferences = pgTable(
  'lake_preferences',
  { userId: text().notNull(), key: text().notNull(), json: text().notNull() },
  (table) => [primaryKey({ columns: [table.userId, table.key] })],
)
