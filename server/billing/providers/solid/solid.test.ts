import { expect, test } from 'vitest'
import { orderAnswer } from './answers.ts'
import { declineCodeFor, stateOf } from './order-state.ts'
import { sign } from './signing.ts'

test('the signature is the one that Solidgate’s own SDK gives', () => {
  const signature = sign(
    { public: 'api_pk_test', secret: 'api_sk_0123456789abcdef0123456789abcdef' },
    '{"order_id":"1"}',
  )
  expect(signature).toMatch(/^YTQ2MTVhODQ4MDU4NWYx.{140}NDgxODdiNDk=$/)
})

test.each([
  ['3.02', '3.02'],
  ['3.03', '3.04'],
  ['3.04', '3.08'],
  ['4.09', '4.04'],
  ['7.07', '0.01'],
  [undefined, '0.01'],
])('Solidgate’s code %s is our %s', (theirs, ours) => {
  expect(declineCodeFor(theirs)).toBe(ours)
})

const money = { amount: 999, currency: 'USD' }
const answerWith = (status, fields = {}) =>
  orderAnswer.parse({ order: { order_id: '1', status, ...money }, ...fields })

test.each([
  ['created', 'awaiting_buyer', 'processing'],
  ['3ds_verify', 'awaiting_buyer', 'declined'],
  ['processing', 'processing', 'processing'],
  ['auth_ok', 'processing', 'processing'],
  ['partial_settled', 'processing', 'processing'],
  ['settle_ok', 'succeeded', 'succeeded'],
  ['refunded', 'succeeded', 'succeeded'],
  ['void_ok', 'declined', 'declined'],
])('an order that is %s is %s in a form and %s on a token', (status, inForm, onToken) => {
  expect(['form', 'token'].map((way) => stateOf(answerWith(status), way).status)).toEqual([inForm, onToken])
})

const refund = {
  id: 'r1',
  operation: 'refund',
  status: 'processing',
  ...money,
  created_at: '2030-01-15 12:00:00',
}
const chargeback = { id: 7, ...money, status: 'document_sent' }

test.each([
  ['lists', { transactions: [refund], chargebacks: [chargeback] }],
  ['maps', { transactions: { r1: refund }, chargebacks: { 7: chargeback } }],
  ['single objects', { transaction: refund, transactions: null, chargebacks: chargeback }],
])('a payment stays paid while a refund is under way, with its history as %s', (_shape, history) => {
  expect(stateOf(answerWith('processing', history), 'token')).toMatchObject({
    status: 'succeeded',
    refunds: [{ providerId: 'r1', status: 'pending' }],
    disputes: [{ providerId: '7', status: 'open' }],
  })
})

test('wrong keys are no answer about a payment, although they come with HTTP 200', () => {
  const answer = orderAnswer.parse({ error: { code: '1.01', messages: ['Authentication failed'] } })
  expect(() => stateOf(answer, 'token')).toThrow('Solidgate answered 1.01')
})
