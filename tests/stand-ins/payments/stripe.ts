import { createHmac, randomUUID } from 'node:crypto'
import { Answer, createStandIn } from './stand-in.ts'

const webhookSecret = 'whsec_standin'
const pageSize = 5

export const stripeCards = {
  pays: '4242424242424242',
  declines: '4000000000009995',
  challenge: '4000002760003184',
  declinesLater: '4000000000000341',
}

const intentFields = 'allowed_payment_method_types customer description metadata'
const listFields = 'limit starting_after created expand'

const invalid = (param, code, status = 400) =>
  new Answer(status, { error: { type: 'invalid_request_error', param, code, message: `Invalid ${param}` } })
const noFunds = { type: 'card_error', code: 'card_declined', decline_code: 'insufficient_funds' }

/** Stripe's form encoding: `metadata[a]=1&expand[0]=b`. */
function readForm(text) {
  const fields = {}
  for (const [key, value] of new URLSearchParams(text)) {
    const [, name, member] = /^(\w+)(?:\[(\w*)\])?$/.exec(key)
    if (member === undefined) fields[name] = value
    else if (/^\d*$/.test(member)) (fields[name] ??= []).push(value)
    else (fields[name] ??= {})[member] = value
  }
  return fields
}

export const stripeSignature = (body, seconds = Math.floor(Date.now() / 1000)) =>
  `t=${seconds},v1=${createHmac('sha256', webhookSecret).update(`${seconds}.${body}`).digest('hex')}`

export async function startStripe({ now = () => new Date(), mode = 'sandbox' } = {}) {
  const { app, demand, announce, listen } = createStandIn('stripe.js')
  const kind = mode === 'live' ? 'live' : 'test'
  const keys = { secret: `sk_${kind}_standin`, publishable: `pk_${kind}_standin` }
  const objects = new Map()
  const cards = new Map()
  const replies = new Map()
  const all = (type) => [...objects.values()].filter(({ object }) => object === type)
  const intentOf = (attemptId) =>
    all('payment_intent').find(({ metadata }) => metadata.attempt_id === attemptId)

  function make(prefix, object, fields) {
    const id = `${prefix}_${randomUUID().replaceAll('-', '')}`
    objects.set(id, { id, object, created: Math.floor(now().getTime() / 1000), metadata: {}, ...fields })
    return objects.get(id)
  }
  function find(id, param) {
    if (!objects.has(id)) throw invalid(param, 'resource_missing', param === 'id' ? 404 : 400)
    return objects.get(id)
  }
  function tell(type, object) {
    const body = JSON.stringify(
      { id: `evt_${randomUUID()}`, object: 'event', type, data: { object } },
      null,
      2,
    )
    announce(body, { 'stripe-signature': stripeSignature(body) })
    return object
  }
  const expand = (object, paths = []) => ({
    ...object,
    ...Object.fromEntries(
      paths.map((path) => path.replace('data.', '')).map((name) => [name, objects.get(object[name]) ?? null]),
    ),
  })

  function list(type, { limit: _limit, starting_after, created = {}, expand: paths, ...equal }) {
    const found = all(type)
      .reverse()
      .filter((each) => Object.entries(equal).every(([name, value]) => each[name] === value))
      .filter(
        (each) => each.created >= Number(created.gte ?? 0) && each.created <= Number(created.lte ?? Infinity),
      )
    const start = found.findIndex(({ id }) => id === starting_after) + 1
    const data = found.slice(start, start + pageSize).map((each) => expand(each, paths))
    return { object: 'list', data, has_more: start + pageSize < found.length }
  }

  function makeIntent(prefix, object, { customer, description, metadata }, fields) {
    find(customer, 'customer')
    const intent = make(prefix, object, { customer, description, metadata, ...fields, payment_method: null })
    return Object.assign(intent, {
      status: 'requires_payment_method',
      client_secret: `${intent.id}_secret_standin`,
    })
  }

  function decide(intent, method, error) {
    const isPayment = intent.object === 'payment_intent'
    intent[isPayment ? 'last_payment_error' : 'last_setup_error'] = error ?? null
    intent.status = error ? 'requires_payment_method' : 'succeeded'
    if (error) return tell(isPayment ? 'payment_intent.payment_failed' : 'setup_intent.setup_failed', intent)
    intent.payment_method = method.id
    if (intent.setup_future_usage || !isPayment) method.customer = intent.customer
    if (isPayment) {
      const { id, amount, currency } = intent
      intent.amount_received = amount
      make('ch', 'charge', { amount, currency, payment_intent: id, status: 'succeeded' })
    }
    return tell(`${intent.object}.succeeded`, intent)
  }

  function createPayment(fields) {
    const { currency, setup_future_usage = null } = fields
    const amount = Number(fields.amount)
    demand(/^[a-z]{3}$/.test(currency), 'Currency', invalid('currency'))
    demand(
      /^\d+$/.test(fields.amount) && (currency !== 'kwd' || amount % 10 === 0),
      'Amount',
      invalid('amount'),
    )
    if (amount < 50) throw invalid('amount', 'amount_too_small')
    const method = fields.confirm && find(fields.payment_method, 'payment_method')
    if (method && method.customer !== fields.customer) throw invalid('payment_method')
    const intent = makeIntent('pi', 'payment_intent', fields, {
      amount,
      currency,
      setup_future_usage,
      amount_received: 0,
    })
    if (!method) return intent
    demand(fields.off_session === 'true', 'A saved card needs off_session', invalid('off_session'))
    const error = {
      [stripeCards.declinesLater]: noFunds,
      [stripeCards.challenge]: { type: 'card_error', code: 'authentication_required' },
    }[cards.get(method.id)]
    decide(intent, method, error)
    if (error) throw new Answer(402, { error: { ...error, payment_intent: intent } })
    return intent
  }

  function cancel(_fields, id) {
    const intent = find(id, 'id')
    if (!intent.status.startsWith('requires_')) throw invalid(undefined, `${intent.object}_unexpected_state`)
    return Object.assign(intent, { status: 'canceled' })
  }

  function refund({ payment_intent, amount, metadata = {} }) {
    const { amount_received, currency } = find(payment_intent, 'payment_intent')
    const earlier = all('refund').filter((each) => each.payment_intent === payment_intent)
    if (earlier.reduce((sum, each) => sum + each.amount, Number(amount)) > amount_received)
      throw invalid('amount')
    const fields = { payment_intent, amount: Number(amount), currency, metadata, status: 'succeeded' }
    return tell('refund.created', make('re', 'refund', fields))
  }

  /** What Stripe.js does. `options` are those that the page gave its elements. */
  function confirm({ key = keys.publishable, clientSecret, options, card, wallet, passed }) {
    demand(key === keys.publishable, 'Publishable key', invalid('key', undefined, 401))
    const intent = find(clientSecret.split('_secret_')[0], 'id')
    if (!intent.status.startsWith('requires_')) throw invalid(undefined, `${intent.object}_unexpected_state`)
    const isMatch =
      options?.mode === 'setup'
        ? intent.object === 'setup_intent'
        : options?.amount === intent.amount &&
          options?.currency === intent.currency &&
          options?.setupFutureUsage === intent.setup_future_usage
    demand(!options || isMatch, 'The elements do not match the intent', invalid('elements'))
    if (card === stripeCards.challenge && passed === undefined) {
      intent.status = 'requires_action'
      return { challenge: true }
    }
    const details = {
      brand: 'visa',
      last4: card.slice(-4),
      wallet: wallet ? { type: `${wallet}_pay` } : null,
    }
    const method = make('pm', 'payment_method', { type: 'card', card: details, customer: null })
    cards.set(method.id, card)
    const unverified = { type: 'invalid_request_error', code: `${intent.object}_authentication_failure` }
    const error = passed === false ? unverified : card === stripeCards.declines ? noFunds : undefined
    decide(intent, method, error)
    return { error }
  }

  const read = (fields, id) => expand(find(id, 'id'), fields.expand)
  const routes = {
    'GET customers': ['email limit', (fields) => list('customer', fields)],
    'POST customers': ['email metadata', (fields) => make('cus', 'customer', fields)],
    'GET payment_intents': [`customer ${listFields}`, (fields) => list('payment_intent', fields)],
    'POST payment_intents': [
      `${intentFields} amount currency setup_future_usage payment_method off_session confirm`,
      createPayment,
    ],
    'GET payment_intents/:id': ['expand', read],
    'POST payment_intents/:id/cancel': ['', cancel],
    'POST setup_intents': [
      `${intentFields} usage`,
      (fields) => makeIntent('seti', 'setup_intent', fields, { usage: fields.usage }),
    ],
    'GET setup_intents/:id': ['expand', read],
    'POST setup_intents/:id/cancel': ['', cancel],
    'GET charges': [listFields, (fields) => list('charge', fields)],
    'GET refunds': [`payment_intent ${listFields}`, (fields) => list('refund', fields)],
    'POST refunds': ['payment_intent amount metadata', refund],
    'GET disputes': [`payment_intent ${listFields}`, (fields) => list('dispute', fields)],
  }
  for (const [route, [allowed, act]] of Object.entries(routes)) {
    const [method, path] = route.split(' ')
    app.on(method, `/v1/${path}`, async (http) => {
      demand(
        http.req.header('authorization') === `Bearer ${keys.secret}`,
        'Secret key',
        invalid('key', undefined, 401),
      )
      const text = method === 'GET' ? new URL(http.req.url).search : await http.req.text()
      const fields = readForm(text)
      for (const name of Object.keys(fields)) {
        demand(
          allowed.split(' ').includes(name),
          `${route} takes no ${name}`,
          invalid(name, 'parameter_unknown'),
        )
      }
      const key = http.req.header('idempotency-key') ?? randomUUID()
      if (!replies.has(key)) {
        try {
          replies.set(key, { text, status: 200, body: structuredClone(act(fields, http.req.param('id'))) })
        } catch (error) {
          if (error.status !== 402) throw error
          replies.set(key, { text, status: 402, body: error.body })
        }
      }
      const reply = replies.get(key)
      demand(
        reply.text === text,
        'A key was reused',
        new Answer(400, { error: { type: 'idempotency_error' } }),
      )
      return http.json(reply.body, reply.status)
    })
  }
  app.post('/browser/pay', async (http) => http.json(confirm(await http.req.json())))

  const server = await listen()
  return {
    ...server,
    env: {
      STRIPE_SECRET_KEY: keys.secret,
      STRIPE_PUBLISHABLE_KEY: keys.publishable,
      STRIPE_WEBHOOK_SECRET: webhookSecret,
      STRIPE_API_URL: server.url,
      STRIPE_SCRIPT_URL: `${server.url}/browser/sdk.js`,
    },
    chargeRoute: /^POST \/v1\/payment_intents$/,
    refundRoute: /^POST \/v1\/refunds$/,
    objects,
    /** As Stripe does after a day. */
    forgetKeys: () => replies.clear(),
    complete: ({ clientSecret }, behaviour = 'pays', wallet?) =>
      confirm({ clientSecret, card: stripeCards[behaviour], wallet }),
    /** Each charge and refund in Stripe's own units, oldest first, such as `-999 USD`. */
    books: () =>
      [...objects.values()]
        .filter(({ object }) => object === 'charge' || object === 'refund')
        .map(
          ({ object, amount, currency }) =>
            `${object === 'refund' ? -amount : amount} ${currency.toUpperCase()}`,
        ),
    refundInDashboard: (attemptId, amount) => refund({ payment_intent: intentOf(attemptId).id, amount }),
    dispute(attemptId, outcome) {
      const { id, amount, currency } = intentOf(attemptId)
      const dispute =
        all('dispute').find((each) => each.payment_intent === id) ??
        make('du', 'dispute', {
          payment_intent: id,
          amount,
          currency,
          reason: 'fraudulent',
          balance_transactions: [],
        })
      dispute.status = outcome === 'open' ? 'needs_response' : outcome
      tell(outcome === 'open' ? 'charge.dispute.created' : 'charge.dispute.closed', dispute)
    },
  }
}
