import { sql } from 'drizzle-orm'
import { bigint, customType, jsonb, pgTable, text, timestamp, uniqueIndex } from 'drizzle-orm/pg-core'
import type { Manifest } from './manifest.ts'

const bytes = customType<{ data: Buffer }>({ dataType: () => 'bytea' })

/** Text and not jsonb, which would reorder keys: the hash is of these very bytes. */
export const contentParts = pgTable('content_parts', {
  hash: text().primaryKey(),
  json: text().notNull(),
})

export const versions = pgTable('versions', {
  id: text().primaryKey(),
  manifest: jsonb().$type<Manifest>().notNull(),
})

/** When each version was the one that new visitors got. A version can be live more than once. */
export const releases = pgTable(
  'releases',
  {
    id: bigint({ mode: 'number' }).primaryKey().generatedAlwaysAsIdentity(),
    /** `site`, or `funnel:` and the funnel document's `_id`, which outlasts a change of the funnel's id. */
    subject: text().notNull(),
    version: text()
      .notNull()
      .references(() => versions.id),
    liveFrom: timestamp({ withTimezone: true }).notNull(),
    liveUntil: timestamp({ withTimezone: true }),
  },
  (table) => [
    uniqueIndex('one_live_release')
      .on(table.subject)
      .where(sql`${table.liveUntil} is null`),
  ],
)

/** Copies of the images and files that versions show, so that a version outlives its documents. */
export const publishedMedia = pgTable('published_media', {
  src: text().primaryKey(),
  contentType: text().notNull(),
  bytes: bytes().notNull(),
})
