import { z } from 'zod'
import { trackers } from '../tracking/tracker-names.ts'
import { emailAddress } from './account-fields.ts'
import type { Routes } from './route.ts'

export const alertKinds = [
  'purchases_stalled',
  'declines_up',
  'renewal_declines_up',
  'disputes_up',
  'meta_failing',
  'tiktok_failing',
  'amplitude_failing',
] as const
export type AlertKind = (typeof alertKinds)[number]

export const mostAlertRecipients = 20

const time = z.iso.datetime()

/** The body of an alert's webhook. */
export interface AlertEvent {
  type: 'alert.raised' | 'alert.recovered' | 'alert.test'
  timestamp: string
  /** All of it in one message, which chat tools show as it is. */
  text: string
  data: {
    /** Shared by an alert and its recovery. */
    id: string
    kind: AlertKind | 'test'
    mode: 'live' | 'sandbox'
    title: string
    detail: string
    advice: string | null
    url: string
  }
}

const notice = z.object({
  /** An address, or `webhook`. */
  to: z.string(),
  status: z.enum(['sent', 'waiting', 'failed']),
  error: z.string().nullable(),
})

const alert = z.object({
  id: z.string(),
  kind: z.enum(alertKinds),
  title: z.string(),
  detail: z.string(),
  advice: z.string(),
  raised_at: time,
  recovered_at: time.nullable(),
  notices: z.array(notice),
})

const trackerHealth = z.object({
  tracker: z.enum(trackers),
  /** What is missing before the server reports to it. */
  missing: z.string().nullable(),
  /** These three are of the last 48 hours. */
  sent: z.int(),
  rejected: z.int(),
  expired: z.int(),
  waiting: z.int(),
  last_error: z.object({ message: z.string(), at: time }).nullable(),
})

export type NoticeOutcome = z.infer<typeof notice>
export type ListedAlert = z.infer<typeof alert>
export type TrackerHealth = z.infer<typeof trackerHealth>

const forGrowth = { access: 'staff', right: 'results', keyless: true } as const

export const alertRoutes = {
  'GET /admin/alerts': {
    summary: 'Who gets alerts, the latest 50 alerts, and how the server’s events reach each outside service.',
    ...forGrowth,
    input: z.object({}),
    output: z.object({
      recipients: z.array(z.string()),
      /** Without one, mail goes to the sandbox inbox alone. */
      has_mail_server: z.boolean(),
      /** The rest of ALERT_WEBHOOK_URL can be a secret. */
      webhook_host: z.string().nullable(),
      alerts: z.array(alert),
      trackers: z.array(trackerHealth),
    }),
  },
  'PUT /admin/alerts/recipients': {
    summary: 'Replaces the addresses that alerts are mailed to.',
    ...forGrowth,
    input: z.object({
      recipients: z
        .array(emailAddress)
        .max(mostAlertRecipients, `must be at most ${mostAlertRecipients} addresses`),
    }),
    output: z.object({ recipients: z.array(z.string()) }),
  },
  'POST /admin/alerts/test': {
    summary: 'Sends a test alert to every recipient and the webhook, and says how each went.',
    ...forGrowth,
    input: z.object({}),
    output: z.array(notice),
  },
  'POST /admin/alerts/resend': {
    summary:
      'Sends a service the events that it rejected, once the cause is fixed. Those too old for it stay.',
    ...forGrowth,
    input: z.object({ tracker: z.enum(trackers) }),
    output: z.object({ queued: z.int() }),
  },
} satisfies Routes
