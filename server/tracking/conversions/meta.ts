import { z } from 'zod'
import { metaPixelOf } from '#core/tracking/trackers.ts'
import { postJson } from './post-json.ts'
import { isBusy, sha256, type AdReport, type Service } from './service.ts'

const reply = z.object({
  events_received: z.number().optional(),
  error: z
    .object({
      message: z.string(),
      code: z.number().optional(),
      error_subcode: z.number().optional(),
      error_user_msg: z.string().optional(),
      is_transient: z.boolean().optional(),
    })
    .optional(),
})

const invalidParameter = 100
const noSuchPixel = 33

function sourceOf({ name, ids }: AdReport): string {
  if (name === 'Subscribe') return 'system_generated'
  // A website event without a user agent is refused.
  return ids.userAgent ? 'website' : 'other'
}

function eventOf(report: AdReport) {
  const { id, name, at, site, visitorId, email, ids, price } = report
  return {
    event_name: name,
    event_time: Math.floor(at.getTime() / 1000),
    event_id: id,
    action_source: sourceOf(report),
    event_source_url: site,
    user_data: {
      em: email && [sha256(email)],
      external_id: [sha256(visitorId)],
      client_user_agent: ids.userAgent,
      client_ip_address: ids.ip,
      fbp: ids.fbp,
      fbc: ids.fbc,
    },
    custom_data: price,
  }
}

/** The Conversions API. */
export const meta: Service = {
  mergesForHours: 48,
  needsToken: true,
  idIn: metaPixelOf,
  originFor: () => 'https://graph.facebook.com',
  async send({ id, origin, token, testCode }, reports) {
    const { status, answer } = await postJson(
      `${origin}/v24.0/${encodeURIComponent(id)}/events`,
      {},
      { access_token: token, test_event_code: testCode, data: reports.map(({ ad }) => eventOf(ad)) },
      reply,
    )
    if (status === 200 && answer?.events_received === reports.length) return { is: 'sent' }
    const fault = answer?.error
    const error = [`HTTP ${status}.`, fault?.message, fault?.error_user_msg].filter(Boolean).join(' ')
    if (status === 200 || isBusy(status) || fault?.is_transient) return { is: 'postponed', error }
    const isEventsFault = fault?.code === invalidParameter && fault.error_subcode !== noSuchPixel
    return { is: 'rejected', error, blames: isEventsFault ? 'event' : 'account' }
  },
}
