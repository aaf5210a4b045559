import { createDecipheriv, createHmac, randomUUID } from 'node:crypto'
import { Answer, createStandIn, decimalsIn } from './stand-in.ts'

const keys = { public: 'api_pk_test', secret: 'api_sk_0123456789abcdef0123456789abcdef' }
const webhookKeys = { public: 'wh_pk_test', secret: 'wh_sk_0123456789abcdef0123456789abcdef' }
/** What the form sees of a buyer, whatever our server does. */
const buyerIp = '203.0.113.7'
const pageSize = 5

export const solidgateCards = {
  pays: '4532456618142692',
  declines: '5151948477715326',
  challenge: '497592770594980',
  declinesLater: '4890838637940261',
}

const signatureOf = (pair, body) =>
  Buffer.from(
    createHmac('sha512', pair.secret).update(`${pair.public}${body}${pair.public}`).digest('hex'),
  ).toString('base64')
const failure = (code, messages) => new Answer(200, { error: { code, messages } })

export async function startSolidgate({ now = () => new Date(), mode = 'sandbox' } = {}) {
  const { app, demand, announce, listen } = createStandIn('solid-form.js')
  const orders = new Map()
  const tokens = new Map()
  const stamp = () => now().toISOString().slice(0, 19).replace('T', ' ')
  const demandField = (isRight, name) =>
    demand(isRight, `Field ${name}`, failure('2.01', { [name]: ['Invalid.'] }))

  const answerFor = ({ order, transactions, chargebacks, error }) => ({
    order,
    error,
    transaction: transactions.at(-1),
    transactions: Object.fromEntries(transactions.map((each) => [each.id, each])),
    chargebacks,
  })

  function changed(entry, type = 'card_gate.order.updated') {
    entry.updatedAt = stamp()
    const body = JSON.stringify(answerFor(entry))
    announce(body, {
      merchant: webhookKeys.public,
      signature: signatureOf(webhookKeys, body),
      'solidgate-event-id': randomUUID(),
      'solidgate-event-type': type,
      'solidgate-event-created-at': now().toISOString(),
    })
    return answerFor(entry)
  }

  function record(entry, operation, status, fields = {}) {
    const { amount, currency } = entry.order
    entry.transactions.push({
      id: randomUUID(),
      operation,
      status,
      amount,
      currency,
      created_at: stamp(),
      ...fields,
    })
  }

  function checkOrder(fields) {
    const isText = (name, limit) =>
      typeof fields[name] === 'string' && fields[name] && fields[name].length <= limit
    demandField(isText('order_id', 255), 'order_id')
    demandField(isText('order_description', 255), 'order_description')
    demandField(Number.isInteger(fields.amount) && fields.amount >= 0, 'amount')
    demandField(/^[A-Z]{3}$/.test(fields.currency), 'currency')
    demandField(!('customer_email' in fields) || isText('customer_email', 100), 'customer_email')
    demandField(
      !/^(10\.|127\.|192\.168\.|172\.(1[6-9]|2\d|3[01])\.|::)/.test(fields.ip_address ?? ''),
      'ip_address',
    )
  }

  function open(fields) {
    if (orders.has(fields.order_id)) throw failure('5.06', ['Duplicate order'])
    const { order_id, amount, currency, customer_email = 'typed@example.com', ip_address = buyerIp } = fields
    const order = {
      order_id,
      amount,
      currency,
      customer_email,
      ip_address,
      status: 'processing',
      refunded_amount: 0,
    }
    const entry = { order, fields, transactions: [], chargebacks: [] }
    orders.set(order_id, entry)
    return entry
  }

  function decide(entry, operation, code, details = {}) {
    record(entry, operation, code ? 'fail' : 'success', code ? {} : details)
    const isSettled = !code && entry.fields.settle_interval === 0 && entry.order.amount > 0
    if (isSettled) record(entry, 'settle', 'success')
    entry.order.status = code ? 'auth_failed' : isSettled ? 'settle_ok' : 'auth_ok'
    entry.error = code && { code, messages: ['Declined'] }
    return changed(entry)
  }

  function readIntent({ merchant, signature, paymentIntent }) {
    const isSigned = merchant === keys.public && signature === signatureOf(keys, paymentIntent)
    demand(isSigned, 'Form signature', failure('1.01', ['Authentication failed']))
    demandField(/^[\w-]+=*$/.test(paymentIntent) && paymentIntent.length % 4 === 0, 'paymentIntent')
    const bytes = Buffer.from(paymentIntent, 'base64url')
    const decipher = createDecipheriv('aes-256-cbc', keys.secret.slice(0, 32), bytes.subarray(0, 16))
    const intent = JSON.parse(
      Buffer.concat([decipher.update(bytes.subarray(16)), decipher.final()]).toString(),
    )
    checkOrder(intent)
    return intent
  }

  /** What the form does. `passed` answers a 3-D Secure challenge. */
  function payInForm({ merchantData, card, wallet, passed }) {
    const intent = readIntent(merchantData)
    if (wallet)
      demandField(intent[wallet === 'apple' ? 'apple_pay_merchant_name' : 'google_pay_merchant_id'], wallet)
    const entry = passed === undefined ? open(intent) : orders.get(intent.order_id)
    if (card === solidgateCards.challenge && passed === undefined) {
      entry.order.status = '3ds_verify'
      return { ...changed(entry), challenge: true }
    }
    const card_token = { token: randomUUID(), original_payment_method: wallet ? `${wallet}-pay` : 'card' }
    tokens.set(card_token.token, { card, wallet })
    const code = passed === false ? '2.06' : card === solidgateCards.declines ? '3.02' : undefined
    const masked = { brand: 'VISA', number: `${card.slice(0, 6)}XXXXXX${card.slice(-4)}` }
    return decide(entry, wallet ? `${wallet}-pay` : 'auth', code, { card_token, card: masked })
  }

  function refund({ order_id, amount }) {
    const entry = orders.get(order_id)
    const { order } = entry
    if (!['settle_ok', 'refunded'].includes(order.status) || order.refunded_amount + amount > order.amount) {
      throw failure('2.01', { amount: ['More than is left.'] })
    }
    record(entry, 'refund', 'success', { amount })
    Object.assign(order, { status: 'refunded', refunded_amount: order.refunded_amount + amount })
    return changed(entry)
  }

  function report({ date_from, date_to, next_page_iterator }, isListed) {
    demandField(
      [date_from, date_to].every((date) => /^\d{4}-\d\d-\d\d \d\d:\d\d:\d\d$/.test(date)),
      'date_from',
    )
    const found = [...orders.values()].filter(
      (each) => each.updatedAt >= date_from && each.updatedAt <= date_to && isListed(each),
    )
    const start = Number(next_page_iterator ?? 0)
    return {
      orders: found
        .slice(start, start + pageSize)
        .map(({ order, transactions, chargebacks }) => ({ ...order, transactions, chargebacks })),
      metadata: { next_page_iterator: start + pageSize < found.length ? String(start + pageSize) : null },
    }
  }

  const actions = {
    'pay/status'({ order_id }) {
      if (!orders.has(order_id)) throw failure('2.01', { order: ['Order not found.'] })
      return answerFor(orders.get(order_id))
    },
    'pay/recurring'(fields) {
      checkOrder(fields)
      for (const name of ['recurring_token', 'customer_email', 'ip_address']) demandField(fields[name], name)
      demandField(['WEB', 'MOB', 'APP'].includes(fields.platform), 'platform')
      demandField(fields.type === 'auth', 'type')
      const saved = tokens.get(fields.recurring_token)
      if (!saved) throw failure('5.02', ['Invalid card token'])
      const allowed = ['recurring', 'retry', 'rebill', ...(saved.wallet ? [] : ['1-click'])]
      demandField(allowed.includes(fields.payment_type), 'payment_type')
      const entry = open(fields)
      if (saved.card !== solidgateCards.challenge) {
        return decide(
          entry,
          'recurring-auth',
          saved.card === solidgateCards.declinesLater ? '3.02' : undefined,
        )
      }
      entry.order.status = '3ds_verify'
      return changed(entry)
    },
    'pay/refund': refund,
    'reports/card-orders': (span) => report(span, () => true),
    'reports/card-orders/chargebacks': (span) => report(span, (each) => each.chargebacks.length > 0),
  }
  for (const [path, act] of Object.entries(actions)) {
    app.post(`/${path}`, async (http) => {
      const body = await http.req.text()
      const isSigned =
        http.req.header('merchant') === keys.public &&
        http.req.header('signature') === signatureOf(keys, body)
      demand(isSigned, 'Signature', failure('1.01', ['Authentication failed']))
      return http.json(act(JSON.parse(body)))
    })
  }
  app.post('/browser/open', async (http) => {
    const { amount, currency } = readIntent(await http.req.json())
    return http.json({ total: amount / 10 ** decimalsIn(currency), currency })
  })
  app.post('/browser/pay', async (http) => http.json(payInForm(await http.req.json())))

  const server = await listen()
  return {
    ...server,
    env: {
      SOLIDGATE_PUBLIC_KEY: keys.public,
      SOLIDGATE_SECRET_KEY: keys.secret,
      SOLIDGATE_WEBHOOK_PUBLIC_KEY: webhookKeys.public,
      SOLIDGATE_WEBHOOK_SECRET_KEY: webhookKeys.secret,
      SOLIDGATE_CHANNEL: mode,
      SOLIDGATE_GOOGLE_PAY_MERCHANT_ID: '10911390523550288022',
      SOLIDGATE_API_URL: `${server.url}/pay/`,
      SOLIDGATE_REPORTS_URL: `${server.url}/reports`,
      SOLIDGATE_SCRIPT_URL: `${server.url}/browser/sdk.js`,
    },
    chargeRoute: /recurring$/,
    refundRoute: /refund$/,
    orders,
    complete: (formData, behaviour = 'pays', wallet?) =>
      payInForm({ merchantData: formData, card: solidgateCards[behaviour], wallet }),
    /** Each charge and refund in Solidgate's own units, oldest first, such as `-999 USD`. */
    books: () =>
      [...orders.values()].flatMap(({ transactions }) =>
        transactions
          .filter(({ operation }) => operation === 'settle' || operation === 'refund')
          .map(
            ({ operation, amount, currency }) => `${operation === 'refund' ? -amount : amount} ${currency}`,
          ),
      ),
    refundInDashboard: (attemptId, amount) => refund({ order_id: attemptId, amount }),
    dispute(attemptId, outcome) {
      const entry = orders.get(attemptId)
      const { amount, currency } = entry.order
      entry.chargebacks[0] ??= {
        id: orders.size,
        amount,
        currency,
        dispute_date: stamp(),
        reason_description: 'Fraud',
      }
      entry.chargebacks[0].status = { open: 'in_progress', won: 'reversed', lost: 'accepted' }[outcome]
      changed(entry, 'card_gate.chargeback.received')
    },
  }
}
