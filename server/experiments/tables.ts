import { index, pgTable, primaryKey, text, timestamp } from 'drizzle-orm/pg-core'

/** A visitor's first sight of an experiment. It fixes their arm for good. */
export const exposures = pgTable(
  'exposures',
  {
    visitorId: text().notNull(),
    experiment: text().notNull(),
    mode: text().$type<'live' | 'sandbox'>().notNull(),
    arm: text().notNull(),
    /** The weights at the time, such as `a:50,b:50`. Null when the team's own GrowthBook held them. */
    split: text(),
    /** Set in a browser that a visit was carried on in: that person is already counted, under this id. */
    carriedFrom: text(),
    exposedAt: timestamp({ withTimezone: true }).notNull(),
  },
  (table) => [
    primaryKey({ columns: [table.visitorId, table.experiment, table.mode] }),
    index('exposures_experiment').on(table.experiment, table.mode),
  ],
)
