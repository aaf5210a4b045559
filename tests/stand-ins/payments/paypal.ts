import { createHmac, randomUUID } from 'node:crypto'
import { crc32 } from 'node:zlib'
import { html } from 'hono/html'
import { createPaypalAccount, found, newId, refusal } from './paypal-account.ts'
import { Answer, createStandIn } from './stand-in.ts'

const app = { clientId: 'stand-in-client', secret: 'stand-in-secret', webhookId: '8PT597110X687430L' }
const hour = 3_600_000
const pageSize = 5

/** PayPal signs the same four values, with a certificate. */
const signatureOf = (id, time, webhookId, body) =>
  `S${createHmac('sha256', 'certificate')
    .update(`${id}|${time}|${webhookId}|${crc32(body)}`)
    .digest('base64')}`

export async function startPaypal({ now = () => new Date() } = {}) {
  const { app: routes, demand, announce, listen, url } = createStandIn('paypal.js')
  const accessTokens = new Set()
  const replies = new Map()
  const calls = []

  function tell(event_type, resource) {
    // Spaced, so that a check of the parsed and rewritten body fails.
    const body = JSON.stringify({ id: `WH-${newId()}`, event_type, resource }, null, 1)
    const [id, time] = [`t${randomUUID()}`, new Date().toISOString()]
    announce(body, {
      'paypal-auth-algo': 'SHA256withRSA',
      'paypal-cert-url': `${url()}/v1/notifications/certs/1`,
      'paypal-transmission-id': id,
      'paypal-transmission-time': time,
      'paypal-transmission-sig': signatureOf(id, time, app.webhookId, body),
    })
  }
  const account = createPaypalAccount({ now, demand, url, tell })
  const approvable = (id) => found(account.approvables.get(id))

  function search({ start_date, end_date, page = 1 }) {
    const [start, end] = [Date.parse(start_date), Date.parse(end_date)]
    demand(end - start <= 31 * 24 * hour, 'Date range', refusal(400, 'INVALID_REQUEST'))
    const refreshed = now().getTime() - 3 * hour
    const listed = account.transactions.filter(({ transaction_initiation_date: date }) => {
      return Date.parse(date) >= start && Date.parse(date) <= Math.min(end, refreshed)
    })
    return {
      transaction_details: listed
        .slice((page - 1) * pageSize, page * pageSize)
        .map((transaction_info) => ({ transaction_info })),
      total_pages: Math.ceil(listed.length / pageSize),
      last_refreshed_datetime: new Date(refreshed).toISOString().replace(/\.\d+Z/, '+0000'),
    }
  }

  function listDisputes({ start_time, disputed_transaction_id: captureId }) {
    demand(!start_time || !captureId, 'Both dispute filters', refusal(400, 'INVALID_REQUEST'))
    const items = [...account.disputes.values()]
      .filter((each) =>
        captureId
          ? each.disputed_transactions[0].seller_transaction_id === captureId
          : each.create_time >= start_time,
      )
      .map(({ dispute_id, create_time, status, dispute_amount }) => ({
        dispute_id,
        create_time,
        status,
        dispute_amount,
      }))
    return { items, links: [] }
  }

  function verify({ body, text }) {
    const event = text.slice(text.indexOf('"webhook_event":') + '"webhook_event":'.length, -1)
    const expected = signatureOf(body.transmission_id, body.transmission_time, body.webhook_id, event)
    return { verification_status: body.transmission_sig === expected ? 'SUCCESS' : 'FAILURE' }
  }

  /** With the hours for which a request's id is remembered. */
  const api = {
    'POST /v2/checkout/orders': [({ body }) => account.createOrder(body), 6],
    'GET /v2/checkout/orders/:id': [({ id }) => account.showOrder(approvable(id))],
    'POST /v2/checkout/orders/:id/capture': [({ id }) => account.capture(approvable(id)), 6],
    'GET /v2/payments/captures/:id': [
      ({ id }) => {
        const order = account.paidOrder((each) => each.id === id)
        return { ...order.capture, supplementary_data: { related_ids: { order_id: order.id } } }
      },
    ],
    'POST /v2/payments/captures/:id/refund': [
      ({ id, body }) =>
        account.refund(
          account.paidOrder((each) => each.id === id),
          body,
        ),
      45 * 24,
    ],
    'POST /v3/vault/setup-tokens': [({ body }) => account.createSetup(body), 3],
    'GET /v3/vault/setup-tokens/:id': [({ id }) => account.showSetup(approvable(id))],
    'POST /v3/vault/payment-tokens': [({ body }) => account.createToken(body), 3],
    'GET /v3/vault/payment-tokens/:id': [({ id }) => ({ id: found(account.vault.get(id)).id })],
    'GET /v3/vault/payment-tokens': [
      ({ query }) => ({
        payment_tokens: [...account.vault.values()]
          .filter(({ customer }) => customer.id === query.customer_id)
          .map(({ id }) => ({ id })),
      }),
    ],
    'POST /v1/notifications/verify-webhook-signature': [verify],
    'GET /v1/reporting/transactions': [({ query }) => search(query)],
    'GET /v1/customer/disputes': [({ query }) => listDisputes(query)],
    'GET /v1/customer/disputes/:id': [({ id }) => found(account.disputes.get(id))],
  }
  for (const [route, [act, memoryHours]] of Object.entries(api)) {
    routes.on(...route.split(' '), async (http) => {
      if (!accessTokens.has(http.req.header('authorization')))
        throw new Answer(401, { error: 'invalid_token' })
      const text = await http.req.text()
      const call = {
        route,
        text,
        body: text ? JSON.parse(text) : undefined,
        query: http.req.query(),
        id: http.req.param('id'),
      }
      calls.push(call)
      const requestId = http.req.header('paypal-request-id')
      if (!memoryHours) return http.json((call.answer = structuredClone(act(call))))
      demand(
        requestId?.length <= 108,
        `${route} needs a request id`,
        refusal(400, 'PAYPAL_REQUEST_ID_REQUIRED'),
      )
      const key = `${route} ${requestId}`
      if (!(replies.get(key)?.until > now().getTime())) {
        replies.set(key, { answer: structuredClone(act(call)), until: now().getTime() + memoryHours * hour })
      }
      call.answer = replies.get(key).answer
      const { id, status, links } = call.answer
      const isWhole = http.req.header('prefer') === 'return=representation'
      return http.json(isWhole ? call.answer : { id, status, links }, 201)
    })
  }

  routes.post('/v1/oauth2/token', async (http) => {
    const isKnown = http.req.header('authorization') === `Basic ${btoa(`${app.clientId}:${app.secret}`)}`
    demand(
      isKnown && (await http.req.text()) === 'grant_type=client_credentials',
      'Sign-in',
      new Answer(401, { error: 'invalid_client' }),
    )
    const access_token = newId()
    accessTokens.add(`Bearer ${access_token}`)
    return http.json({ access_token, token_type: 'Bearer', expires_in: 32_400 })
  })

  routes.get('/browser/approve', (http) => {
    const { amount } = approvable(http.req.query('token')).unit ?? {}
    return http.html(
      html`<!doctype html>
        <title>PayPal stand-in</title>
        <form method="post">
          <h1>${amount ? `${amount.value} ${amount.currency_code}` : 'Save your account'}</h1>
          <button name="choice" value="approve">Approve</button>
          <button name="choice" value="cancel">Cancel</button>
        </form>`,
    )
  })
  routes.post('/browser/approve', async (http) => {
    const { token, popup } = http.req.query()
    const isApproved = (await http.req.text()) === 'choice=approve'
    if (isApproved) account.approve(token)
    if (popup) return http.html(`<script>opener.postMessage({ isApproved: ${isApproved} }, '*')</script>`)
    const back = new URL(approvable(token).experience[isApproved ? 'return_url' : 'cancel_url'])
    back.searchParams.set('token', token)
    return http.redirect(back.href, 303)
  })

  const server = await listen()
  return {
    ...server,
    env: {
      PAYPAL_CLIENT_ID: app.clientId,
      PAYPAL_CLIENT_SECRET: app.secret,
      PAYPAL_WEBHOOK_ID: app.webhookId,
      PAYPAL_API_URL: server.url,
      PAYPAL_SCRIPT_URL: `${server.url}/browser/sdk.js`,
    },
    chargeRoute: /^POST \/v2\/checkout\/orders$/,
    refundRoute: /refund$/,
    /** Every call to the API, with its `route`, `body`, `query` and `answer`. */
    calls,
    vault: account.vault,
    dispute: account.dispute,
    expireAccessTokens: () => accessTokens.clear(),
    complete: ({ token }, behaviour) => account.approve(token, behaviour),
    /** Each charge and refund as PayPal writes it, oldest first, such as `-9.99 USD`. */
    books: () =>
      account.transactions.map(
        ({ transaction_amount: { value, currency_code } }) => `${value} ${currency_code}`,
      ),
    refundInDashboard: (attemptId, cents) =>
      account.refund(
        account.paidOrder((each) => each.custom_id === attemptId),
        {
          amount: { currency_code: 'USD', value: (cents / 100).toFixed(2) },
        },
      ),
  }
}
