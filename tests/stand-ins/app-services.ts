// Stand-ins for the services that are told about access. Each refuses what its documentation says it refuses.

import { serve } from '@hono/node-server'
import { Hono } from 'hono'

/** Serves on a free loopback port. Statuses put in `failures` answer the next requests. */
export async function serveOnLoopback(answer) {
  const failures = []
  const requests = []
  async function fetch(request, env) {
    requests.push(`${request.method} ${new URL(request.url).pathname}`)
    const status = failures.shift()
    return status
      ? new Response('Out of order.', { status, headers: { location: '/moved' } })
      : answer(request, env)
  }
  const { server, port } = await new Promise((resolve) => {
    const options = { fetch, hostname: '127.0.0.1', port: 0, overrideGlobalObjects: false }
    const started = serve(options, (address) => resolve({ server: started, port: address.port }))
  })
  function close() {
    server.closeAllConnections()
    return new Promise((resolve) => server.close(resolve))
  }
  return { url: `http://127.0.0.1:${port}`, failures, requests, close }
}

const levels = ['premium', 'sounds', 'workbook']

/** A later grant with an earlier end shortens nothing, which is the worse of the two possible readings. */
function grantBook() {
  const users = new Map()
  return {
    users,
    extend: (id, level, until) => users.get(id).set(level, Math.max(until, users.get(id).get(level) ?? 0)),
    /** Such as `{ premium: '2030-02-16' }`. */
    grantsOf: (id) =>
      Object.fromEntries(
        [...(users.get(id) ?? [])].map(([level, until]) => [
          level,
          until > Date.UTC(2150, 0) ? 'for good' : new Date(until).toISOString().slice(0, 10),
        ]),
      ),
  }
}

export async function startRevenueCat() {
  const key = 'sk_stand_in'
  const { users, extend, grantsOf } = grantBook()
  const app = new Hono().basePath('/v1/subscribers/:id')
  app.use(async (http, next) =>
    http.req.header('authorization') === `Bearer ${key}`
      ? next()
      : http.json({ message: 'Invalid API Key.' }, 401),
  )
  app.get('/', (http) => {
    const isNew = !users.has(http.req.param('id'))
    if (isNew) users.set(http.req.param('id'), new Map())
    return http.json({ subscriber: {} }, isNew ? 201 : 200)
  })
  app.post('/entitlements/:level/:action{promotional|revoke_promotionals}', async (http) => {
    const { id, level, action } = http.req.param()
    if (!users.has(id) || !levels.includes(level)) return http.json({ message: 'Not found.' }, 404)
    if (action === 'revoke_promotionals') {
      users.get(id).delete(level)
      return http.json({ subscriber: {} })
    }
    const { end_time_ms } = await http.req.json()
    if (!Number.isSafeInteger(end_time_ms)) return http.json({ message: 'end_time_ms is invalid.' }, 400)
    extend(id, level, end_time_ms)
    return http.json({ subscriber: {} }, 201)
  })
  const server = await serveOnLoopback(app.fetch)
  const env = {
    REVENUECAT_URL: server.url,
    REVENUECAT_SECRET_KEY: key,
    REVENUECAT_PRODUCTS: 'focus_sounds=sounds, focus_workbook=workbook',
  }
  return { ...server, env, grantsOf }
}

export async function startAdapty() {
  const key = 'secret_live_stand.in'
  const { users, extend, grantsOf } = grantBook()
  const refuse = (http, error_code, status_code = 400) =>
    http.json({ errors: [], error_code, status_code }, status_code)
  const userOf = (http) => http.req.header('adapty-customer-user-id')
  const app = new Hono().basePath('/api/v2/server-side-api')
  app.use(async (http, next) => {
    if (http.req.header('authorization') !== `Api-Key ${key}`) return refuse(http, 'not_authenticated', 401)
    return userOf(http) ? next() : refuse(http, 'profile_does_not_exist')
  })
  app.post('/profile/', (http) => {
    if (!users.has(userOf(http))) users.set(userOf(http), new Map())
    return http.json({ data: {} })
  })
  app.post('/purchase/profile/:action{grant|revoke}/access-level/', async (http) => {
    const { access_level_id: level, expires_at } = await http.req.json()
    const id = userOf(http)
    if (!users.has(id)) return refuse(http, 'profile_does_not_exist')
    if (!levels.includes(level)) return refuse(http, 'paid_access_level_does_not_exist')
    if (http.req.param('action') === 'revoke') {
      const had = users.get(id).delete(level)
      return had ? http.json({ data: {} }) : refuse(http, 'profile_paid_access_level_does_not_exist')
    }
    if (expires_at && !/^[\d-]{10}T[\d:]{8}\.\d{6}\+0000$/.test(expires_at)) return refuse(http, 'datetime')
    extend(id, level, expires_at ? Date.parse(expires_at) : Infinity)
    return http.json({ data: {} })
  })
  const server = await serveOnLoopback(app.fetch)
  const env = {
    ADAPTY_URL: server.url,
    ADAPTY_SECRET_KEY: key,
    ADAPTY_PRODUCTS: 'focus_sounds=sounds,focus_workbook=workbook',
  }
  return { ...server, env, grantsOf }
}
