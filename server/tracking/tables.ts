import { bigint, index, jsonb, pgTable, text, timestamp } from 'drizzle-orm/pg-core'

export const funnelEvents = pgTable(
  'funnel_events',
  {
    id: bigint({ mode: 'number' }).primaryKey().generatedAlwaysAsIdentity(),
    /** The client's own id for it, which makes a repeat harmless. */
    eventId: text().unique('funnel_events_event_id_unique'),
    event: text(),
    visitorId: text(),
    /** The browser that sent it. Anyone can name a visitor id, so only this says whose event it is. */
    claimId: text(),
    /** These four are as the client gave them. */
    funnelId: text(),
    funnelVersion: text(),
    language: text(),
    landing: text(),
    country: text(),
    properties: jsonb().$type<Record<string, unknown>>().notNull(),
    receivedAt: timestamp({ withTimezone: true }).notNull(),
  },
  (table) => [
    index('funnel_events_time').on(table.receivedAt),
    index('funnel_events_visitor').on(table.visitorId),
  ],
)
