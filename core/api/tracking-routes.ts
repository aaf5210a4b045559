import { z } from 'zod'
import type { Routes } from './route.ts'
import { visit } from './visit.ts'

export const mostEventsInBatch = 50

const epochMs = z.number().min(0)

const sentEvent = z.object({
  /** Unique across all visitors, such as a UUID. A repeat is stored once. */
  id: z.string().min(1).max(100),
  name: z.string().min(1).max(100),
  /** By the sender's clock. */
  at: epochMs.optional(),
  properties: z.record(z.string(), z.unknown()).default({}),
})

export type SentEvent = z.output<typeof sentEvent>

export const trackingRoutes = {
  'POST /events': {
    summary:
      'Stores a batch of a visit’s events, each once. It takes any content type, so `sendBeacon` can call it. An event that cannot be kept is listed with the reason, and does not fail the others.',
    access: 'public',
    keyless: true,
    input: z.object({
      visit,
      /** The tracked parameters of the link, under their kept names. Without any, the `_utm` cookie is read. */
      attribution: z.unknown().optional(),
      /** The sender's clock now. Each event is dated by its distance from this, so a wrong clock does no harm. */
      sent_at: epochMs.optional(),
      events: z.array(sentEvent).max(mostEventsInBatch, `must hold at most ${mostEventsInBatch} events`),
    }),
    output: z.object({
      stored: z.int(),
      dropped: z.array(z.object({ id: z.string(), reason: z.string() })),
    }),
  },
  'POST /events/refusal': {
    summary:
      'Withdraws consent to tracking, for the browser that calls and the account that it is signed in to. Their ad identifiers are deleted, and no further purchase or renewal is reported.',
    access: 'public',
    keyless: true,
    input: z.object({}),
    output: z.object({}),
  },
} satisfies Routes
