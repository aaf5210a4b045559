import { z } from 'zod'
import { postJson } from './post-json.ts'
import { isBusy, sha256, type AdReport, type Service } from './service.ts'

const reply = z.object({ code: z.number(), message: z.string().optional() })

const invalidPayload = 40_002
const tooFrequent = 40_100
const firstSystemError = 50_000

const eventOf = ({ id, name, at, site, visitorId, email, ids, price }: AdReport) => ({
  event: name,
  event_time: Math.floor(at.getTime() / 1000),
  event_id: id,
  user: {
    email: email && sha256(email),
    external_id: sha256(visitorId),
    ttclid: ids.ttclid,
    ttp: ids.ttp,
    ip: ids.ip,
    user_agent: ids.userAgent,
  },
  properties: price,
  page: { url: site },
})

/** The Events API. It can answer a failure with HTTP 200, so its own `code` decides. */
export const tiktok: Service = {
  mergesForHours: 48,
  needsToken: true,
  idIn: (trackers) => trackers.tiktokPixelId,
  originFor: () => 'https://business-api.tiktok.com',
  async send({ id, origin, token = '', testCode }, reports) {
    const { status, answer } = await postJson(
      `${origin}/open_api/v1.3/event/track/`,
      { 'access-token': token },
      {
        event_source: 'web',
        event_source_id: id,
        test_event_code: testCode,
        data: reports.map(({ ad }) => eventOf(ad)),
      },
      reply,
    )
    if (status === 200 && answer?.code === 0) return { is: 'sent' }
    const error = answer ? `Code ${answer.code}. ${answer.message ?? ''}`.trim() : `HTTP ${status}.`
    const mayPass = answer ? answer.code === tooFrequent || answer.code >= firstSystemError : status === 200
    if (mayPass || isBusy(status)) return { is: 'postponed', error }
    return { is: 'rejected', error, blames: answer?.code === invalidPayload ? 'event' : 'account' }
  },
}
