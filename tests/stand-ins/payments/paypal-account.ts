import { randomBytes } from 'node:crypto'
import { Answer } from './stand-in.ts'

const currencies =
  'AUD BRL CAD CHF CNY CZK DKK EUR GBP HKD HUF ILS JPY MXN MYR NOK NZD PHP PLN SEK SGD THB TWD USD'

export const newId = () => `A${randomBytes(8).toString('hex').toUpperCase()}`
export const refusal = (status, issue) =>
  new Answer(status, { name: 'REFUSED', message: issue, debug_id: newId(), details: [{ issue }] })

export function found(thing) {
  if (!thing) throw refusal(404, 'INVALID_RESOURCE_ID')
  return thing
}

/** A merchant's account at PayPal: its orders, saved accounts, refunds and disputes. */
export function createPaypalAccount({ now, demand, url, tell }) {
  const approvables = new Map()
  const vault = new Map()
  const disputes = new Map()
  const transactions = []
  const cents = ({ value }) => Math.round(Number(value) * 100)
  const orders = () => [...approvables.values()].filter(({ unit }) => unit)
  const paidOrder = (matches) => found(orders().find(({ capture }) => capture && matches(capture)))
  const approvalLinks = (id, rel) => [{ rel, method: 'GET', href: `${url()}/browser/approve?token=${id}` }]

  function checkAmount({ currency_code, value }) {
    demand(currencies.includes(currency_code), 'Currency', refusal(422, 'CURRENCY_NOT_SUPPORTED'))
    const shape = ['JPY', 'HUF', 'TWD'].includes(currency_code) ? /^\d+$/ : /^\d+(\.\d\d?)?$/
    demand(
      typeof value === 'string' && shape.test(value) && Number(value) > 0,
      'Amount',
      refusal(422, 'DECIMAL_PRECISION'),
    )
  }

  function checkExperience(experience) {
    demand(
      URL.canParse(experience?.return_url) && URL.canParse(experience.cancel_url),
      'Return addresses',
      refusal(422, 'RETURN_URL_REQUIRED'),
    )
    return experience
  }

  function book(transaction_event_code, { id, amount, custom_id }) {
    transactions.push({
      transaction_id: id,
      transaction_event_code,
      transaction_status: 'S',
      transaction_initiation_date: now().toISOString(),
      transaction_amount: {
        ...amount,
        value: (transaction_event_code === 'T1107' ? '-' : '') + amount.value,
      },
      custom_field: custom_id,
    })
  }

  function save(behaviour) {
    const token = { id: newId(), customer: { id: newId() } }
    vault.set(token.id, { ...token, behaviour })
    return token
  }

  const showOrder = ({ id, status, unit, capture, refunds, saved }) => ({
    id,
    status,
    links: status === 'PAYER_ACTION_REQUIRED' ? approvalLinks(id, 'payer-action') : [],
    purchase_units: [{ ...unit, ...(capture && { payments: { captures: [capture], refunds } }) }],
    payment_source: { paypal: saved ? { attributes: { vault: saved } } : {} },
  })
  const showSetup = ({ id, status, customer }) => ({
    id,
    status,
    customer,
    links: approvalLinks(id, 'approve'),
  })

  function capture(order) {
    if (order.capture) throw refusal(422, 'ORDER_ALREADY_CAPTURED')
    demand(order.status === 'APPROVED', 'Captured before approval', refusal(422, 'ORDER_NOT_APPROVED'))
    if (order.behaviour === 'declines') throw refusal(422, 'INSTRUMENT_DECLINED')
    const { amount, custom_id, invoice_id } = order.unit
    if (orders().some((each) => each.capture?.invoice_id === invoice_id))
      throw refusal(422, 'DUPLICATE_INVOICE_ID')
    order.capture = {
      id: newId(),
      status: 'COMPLETED',
      amount,
      custom_id,
      invoice_id,
      create_time: now().toISOString(),
    }
    order.status = 'COMPLETED'
    if (order.wantsVault) {
      const { id, customer } = save(order.behaviour)
      order.saved =
        order.behaviour === 'vaultsLate'
          ? { status: 'APPROVED', customer }
          : { id, status: 'VAULTED', customer }
    }
    book('T0006', order.capture)
    tell('PAYMENT.CAPTURE.COMPLETED', order.capture)
    return showOrder(order)
  }

  function createOrder({ intent, purchase_units: [unit], payment_source: { paypal } }) {
    demand(intent === 'CAPTURE', 'Intent', refusal(400, 'INVALID_PARAMETER_VALUE'))
    checkAmount(unit.amount)
    const order = { id: newId(), unit, refunds: [], status: 'PAYER_ACTION_REQUIRED' }
    if (!paypal.vault_id) {
      const { store_in_vault, usage_type } = paypal.attributes?.vault ?? {}
      order.wantsVault = store_in_vault === 'ON_SUCCESS' && usage_type === 'MERCHANT'
      order.experience = checkExperience(paypal.experience_context)
      approvables.set(order.id, order)
      return showOrder(order)
    }
    const saved = vault.get(paypal.vault_id)
    if (!saved) throw refusal(403, 'PERMISSION_DENIED')
    demand(
      paypal.stored_credential?.usage === 'SUBSEQUENT',
      'stored_credential',
      refusal(400, 'MISSING_REQUIRED_PARAMETER'),
    )
    Object.assign(order, {
      status: 'APPROVED',
      behaviour: saved.behaviour === 'declinesLater' ? 'declines' : 'pays',
    })
    const answer = capture(order)
    approvables.set(order.id, order)
    return answer
  }

  function refund(
    order,
    { amount, invoice_id = order.capture.invoice_id, custom_id = order.capture.custom_id },
  ) {
    checkAmount(amount)
    const total = order.refunds.reduce((sum, each) => sum + cents(each.amount), cents(amount))
    if (total > cents(order.capture.amount)) throw refusal(422, 'REFUND_AMOUNT_EXCEEDED')
    const made = { id: newId(), status: 'COMPLETED', amount, invoice_id, custom_id }
    order.refunds.push(made)
    order.capture.status = total === cents(order.capture.amount) ? 'REFUNDED' : 'PARTIALLY_REFUNDED'
    book('T1107', made)
    tell('PAYMENT.CAPTURE.REFUNDED', made)
    return made
  }

  return {
    approvables,
    vault,
    disputes,
    transactions,
    paidOrder,
    showOrder,
    showSetup,
    capture,
    createOrder,
    refund,

    createSetup({ payment_source: { paypal } }) {
      demand(paypal.usage_type === 'MERCHANT', 'usage_type', refusal(400, 'MISSING_REQUIRED_PARAMETER'))
      const setup = {
        id: newId(),
        status: 'PAYER_ACTION_REQUIRED',
        experience: checkExperience(paypal.experience_context),
      }
      approvables.set(setup.id, setup)
      return showSetup(setup)
    },

    createToken({ payment_source: { token } }) {
      const setup = found(approvables.get(token.id))
      demand(
        token.type === 'SETUP_TOKEN' && setup.status === 'APPROVED',
        'Setup token',
        refusal(422, 'TOKEN_NOT_APPROVED'),
      )
      const saved = save(setup.behaviour)
      Object.assign(setup, { status: 'VAULTED', customer: saved.customer })
      return saved
    },

    /** What the buyer does in PayPal's window. No money moves until the merchant captures. */
    approve(token, behaviour = 'pays') {
      const approvable = Object.assign(found(approvables.get(token)), { status: 'APPROVED', behaviour })
      if (approvable.unit) tell('CHECKOUT.ORDER.APPROVED', showOrder(approvable))
    },

    dispute(attemptId, outcome) {
      const { id, amount, custom_id } = paidOrder((each) => each.custom_id === attemptId).capture
      const outcome_code = { won: 'RESOLVED_SELLER_FAVOUR', lost: 'RESOLVED_BUYER_FAVOUR' }[outcome]
      const dispute = {
        dispute_id: `PP-D-${id}`,
        create_time: now().toISOString(),
        reason: 'UNAUTHORISED',
        status: outcome_code ? 'RESOLVED' : 'WAITING_FOR_SELLER_RESPONSE',
        dispute_amount: amount,
        dispute_outcome: outcome_code && { outcome_code },
        disputed_transactions: [{ seller_transaction_id: id, custom: custom_id }],
      }
      disputes.set(dispute.dispute_id, dispute)
      tell(outcome_code ? 'CUSTOMER.DISPUTE.RESOLVED' : 'CUSTOMER.DISPUTE.CREATED', dispute)
    },
  }
}
