// Stand-ins for Meta's Conversions API, TikTok's Events API and Amplitude's HTTP API. Each refuses what its
// documentation says it refuses. `events` has every copy that was accepted, and `counted()` one of each id.

import { isIP } from 'node:net'
import { Hono } from 'hono'
import { cors } from 'hono/cors'
import { serveOnLoopback } from './app-services.ts'

/** What the site settings must name. */
export const trackerIds = {
  metaPixel: '1111111111111111',
  metaIqPixel: '2222222222222222',
  metaSandboxPixel: '9999999999999999',
  tiktokPixel: 'CSTANDIN000000000001',
  amplitudeKey: 'a1b2c3d4e5f60718293a4b5c6d7e8f90',
}

const day = 86_400
const isHash = (value) => /^[0-9a-f]{64}$/.test(value)
const isRecent = (seconds, oldest) =>
  Number.isInteger(seconds) && seconds <= Date.now() / 1000 + 60 && seconds >= Date.now() / 1000 - oldest
const isPrice = ({ currency, value } = {}) =>
  /^[A-Z]{3}$/i.test(currency) && typeof value === 'number' && value >= 0
const firstFault = (checks) => Object.keys(checks).find((name) => !checks[name])

async function start(app, state, keyOf) {
  const server = await serveOnLoopback(app.fetch)
  const counted = () =>
    state.events.filter(
      (event, index, all) => all.findIndex((each) => keyOf(each) === keyOf(event)) === index,
    )
  return Object.assign(state, server, { counted })
}

function metaFault({ event_name, event_time, action_source, event_source_url, user_data = {}, custom_data }) {
  const { em = [], client_ip_address: ip, fbc, fbp, client_user_agent } = user_data
  const isWebsite = action_source === 'website'
  return firstFault({
    event_name: typeof event_name === 'string',
    event_time: isRecent(event_time, 7 * day),
    action_source: ['website', 'system_generated', 'other'].includes(action_source),
    event_source_url: !isWebsite || URL.canParse(event_source_url),
    client_user_agent: !isWebsite || client_user_agent,
    user_data: em.length > 0 || user_data.external_id || fbc || fbp,
    em: [em].flat().every(isHash),
    client_ip_address: ip === undefined || isIP(ip),
    fbc: [fbc, fbp].every((id) => id === undefined || /^fb\.\d\.\d+\../.test(id)),
    custom_data: event_name !== 'Purchase' || isPrice(custom_data),
  })
}

/** `refuses` makes an event invalid, and one invalid event fails its whole request. */
export function startMeta() {
  const state = { token: 'EAAstandin', events: [], refuses: (_event) => false }
  const pixels = [trackerIds.metaPixel, trackerIds.metaIqPixel, trackerIds.metaSandboxPixel]
  const app = new Hono().post('/v24.0/:pixel/events', async (http) => {
    const refuse = (code, message, more = {}) =>
      http.json({ error: { type: 'OAuthException', code, message, ...more } }, 400)
    const pixel = http.req.param('pixel')
    const { access_token, data, test_event_code } = await http.req.json()
    if (access_token !== state.token) return refuse(190, `Malformed access token ${access_token}`)
    if (!pixels.includes(pixel)) return refuse(100, 'Unsupported post request.', { error_subcode: 33 })
    if (!data?.length || data.length > 1000) return refuse(100, 'param data must be non-empty, up to 1000.')
    const fault = data.map((event) => (state.refuses(event) ? 'user_data' : metaFault(event))).find(Boolean)
    if (fault)
      return refuse(100, 'Invalid parameter', {
        error_user_msg: `${fault} is not valid.`,
        is_transient: false,
      })
    state.events.push(...data.map((event) => ({ pixel, test_event_code, ...event })))
    return http.json({ events_received: data.length, messages: [], fbtrace_id: 'stand-in' })
  })
  return start(app, state, ({ pixel, event_name, event_id }) => `${pixel} ${event_name} ${event_id}`)
}

const tiktokFault = ({ event, event_time, user = {}, properties, page }) =>
  firstFault({
    event: typeof event === 'string' && event !== 'CompletePayment',
    event_time: isRecent(event_time, 7 * day),
    user: [user.email, user.external_id].every((id) => id === undefined || isHash(id)),
    ip: user.ip === undefined || isIP(user.ip),
    properties: event !== 'Purchase' || isPrice(properties),
    page: URL.canParse(page?.url),
  })

/** It fails with HTTP 200. Codes put in `codes` answer the next requests. */
export function startTikTok() {
  const state = { token: 'f00dstandin', events: [], codes: [] }
  const app = new Hono().post('/open_api/v1.3/event/track/', async (http) => {
    const answer = (code, message) => http.json({ code, message, request_id: 'stand-in', data: {} })
    const { event_source, event_source_id: pixel, data, test_event_code } = await http.req.json()
    if (state.codes.length > 0) return answer(state.codes.shift(), 'Out of order.')
    if (http.req.header('access-token') !== state.token)
      return answer(40105, 'Access token is incorrect or has been revoked.')
    if (pixel !== trackerIds.tiktokPixel) return answer(40001, 'No permission to operate event source id.')
    const fault =
      event_source === 'web' && data?.length ? data.map(tiktokFault).find(Boolean) : 'event_source'
    if (fault) return answer(40002, `Invalid value for ${fault}.`)
    state.events.push(...data.map((event) => ({ pixel, test_event_code, ...event })))
    return answer(0, 'OK')
  })
  return start(app, state, ({ pixel, event, event_id }) => `${pixel} ${event} ${event_id}`)
}

const amplitudeFault = ({ event_type, user_id, device_id, time, revenue }) =>
  firstFault({
    event_type: typeof event_type === 'string',
    'user_id or device_id': user_id ?? device_id,
    'id length': [user_id, device_id].every((id) => id === undefined || id === null || id.length >= 5),
    time: time === undefined || (Number.isInteger(time) && time > 1e12),
    revenue: revenue === undefined || typeof revenue === 'number',
  })

/** A browser may call it too. */
export function startAmplitude() {
  const state = { events: [], mostEvents: 2000 }
  const app = new Hono().use(cors()).post('/2/httpapi', async (http) => {
    const refuse = (code, error) => http.json({ code, error }, code)
    const text = await http.req.text()
    const { api_key, events } = JSON.parse(text)
    if (text.length > 1_000_000 || events?.length > state.mostEvents) return refuse(413, 'Payload too large')
    if (api_key !== trackerIds.amplitudeKey) return refuse(400, `Invalid API key: ${api_key}`)
    const fault = events?.length ? events.map(amplitudeFault).find(Boolean) : 'events'
    if (fault) return refuse(400, `Request missing required field: ${fault}`)
    state.events.push(...events)
    return http.json({ code: 200, events_ingested: events.length, server_upload_time: Date.now() })
  })
  return start(app, state, ({ device_id, insert_id }) => `${device_id} ${insert_id}`)
}

export async function startTrackers() {
  const [meta, tiktok, amplitude] = await Promise.all([startMeta(), startTikTok(), startAmplitude()])
  const env = {
    META_URL: meta.url,
    META_ACCESS_TOKEN: meta.token,
    TIKTOK_URL: tiktok.url,
    TIKTOK_ACCESS_TOKEN: tiktok.token,
    AMPLITUDE_URL: amplitude.url,
  }
  const close = () => Promise.all([meta, tiktok, amplitude].map((each) => each.close()))
  return { meta, tiktok, amplitude, env, ids: trackerIds, close }
}
