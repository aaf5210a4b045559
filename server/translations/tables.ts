import { json, pgTable, text } from 'drizzle-orm/pg-core'

/** By a text's key, newest last: `<hash of a translation> <hash of a source that it was made for>`. */
export type SeenSources = Record<string, string[]>

/** Kept apart from the documents, so that it changes no version and needs nothing of whoever translates. */
export const translationSources = pgTable('translation_sources', {
  language: text().primaryKey(),
  seen: json().$type<SeenSources>().notNull(),
})
