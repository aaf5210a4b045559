import { DrizzleQueryError } from 'drizzle-orm'
import Stripe from 'stripe'
import { expect, test } from 'vitest'
import { createLog } from './log.ts'

const refusal = Object.assign(new Error('The cause'), { params: ['hidden'], detail: 'Key (email)=(hidden)' })

test.each([
  ['query', new DrizzleQueryError('insert into saved_methods', ['hidden'], refusal)],
  [
    'call to Stripe',
    new Stripe.errors.StripeInvalidRequestError({
      message: 'The cause',
      payment_intent: { client_secret: 'hidden' },
    }),
  ],
])('a failed %s is logged with its cause, and without the data in it', (_what, err) => {
  const lines = []
  createLog('error', { write: (line) => lines.push(line) }).error({ err }, 'Billing work failed')
  expect(lines).toEqual([expect.stringContaining('The cause')])
  expect(lines[0]).not.toContain('hidden')
})
