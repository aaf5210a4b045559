import { describe, expect, test } from 'vitest'
import { missingForLive } from '../../platform/live-mode.ts'
import { readSettings } from '../../platform/settings.ts'
import { paymentWays } from './choose.ts'

// Nothing here makes a call.
const solid = {
  SOLIDGATE_PUBLIC_KEY: 'api_pk_test',
  SOLIDGATE_SECRET_KEY: 'api_sk_0123456789abcdef0123456789abcdef',
  SOLIDGATE_WEBHOOK_PUBLIC_KEY: 'wh_pk_test',
  SOLIDGATE_WEBHOOK_SECRET_KEY: 'wh_sk_test',
  SOLIDGATE_CHANNEL: 'sandbox',
}
const stripe = (kind = 'test') => ({
  STRIPE_SECRET_KEY: `sk_${kind}_1`,
  STRIPE_PUBLISHABLE_KEY: `pk_${kind}_1`,
  STRIPE_WEBHOOK_SECRET: 'whsec_1',
})
const paypal = { PAYPAL_CLIENT_ID: 'id', PAYPAL_CLIENT_SECRET: 'secret', PAYPAL_WEBHOOK_ID: 'W1' }
const live = { MODE: 'live' }

describe('settings', () => {
  test.each([
    [
      { STRIPE_SECRET_KEY: 'sk_test_1' },
      'STRIPE_PUBLISHABLE_KEY is missing, and STRIPE_WEBHOOK_SECRET is missing.',
    ],
    [stripe('live'), 'STRIPE_SECRET_KEY must be a key that starts with sk_test_, as MODE=sandbox needs'],
    [
      { ...stripe(), ...live },
      'STRIPE_SECRET_KEY must be a key that starts with sk_live_, as MODE=live needs',
    ],
    [{ ...solid, ...live }, 'SOLIDGATE_CHANNEL must be live'],
    [{ ...solid, SOLIDGATE_CHANNEL: '' }, 'SOLIDGATE_CHANNEL must be sandbox'],
    [{ ...solid, SOLIDGATE_SECRET_KEY: 'api_sk_0123' }, 'SOLIDGATE_SECRET_KEY must be the whole key'],
    [{ ...paypal, PAYPAL_API_URL: 'http://paypal.example' }, 'PAYPAL_API_URL must be an https address'],
    [{ CARD_PROVIDER: 'stripe' }, 'CARD_PROVIDER names stripe, which is not set up.'],
    [{ CARD_PROVIDER: 'sandbox', ...live }, 'CARD_PROVIDER names sandbox, which is not set up.'],
    [
      { APPLE_PAY_DOMAIN_FILE: 'no-such-file' },
      'APPLE_PAY_DOMAIN_FILE names no-such-file, which cannot be read.',
    ],
  ])('%j is refused by name', (variables, message) => {
    expect(() => readSettings(variables)).toThrow(message)
  })

  test('the mode picks PayPal’s host', () => {
    expect(readSettings(paypal).providers.paypal.apiUrl).toBe('https://api-m.sandbox.paypal.com')
    expect(readSettings({ ...paypal, ...live }).providers.paypal.apiUrl).toBe('https://api-m.paypal.com')
  })

  const mail = { SMTP_URL: 'smtp://localhost', MAIL_FROM: 'hello@example.com' }
  const address = { PUBLIC_URL: 'https://quiz.example.com' }
  test.each([
    [{}, ['STRIPE_', 'SMTP_URL', 'PUBLIC_URL']],
    [{ ...paypal, ...address }, ['SMTP_URL']],
    [{ ...stripe('live'), ...mail, PUBLIC_URL: 'http://quiz.example.com' }, ['PUBLIC_URL']],
    [{ ...stripe('live'), ...mail, ...address }, []],
  ])('live mode with %j lacks %j', (variables, names) => {
    expect(missingForLive(readSettings({ ...variables, ...live }))).toEqual(
      names.map((name) => expect.stringContaining(name)),
    )
  })
})

const everything = { ...solid, ...stripe(), ...paypal }

test.each([
  ['nothing is set up', {}, {}, 'paypal_and_card sandbox sandbox'],
  ['the region names one that is not set up', {}, { provider: 'stripe' }, 'paypal_and_card sandbox sandbox'],
  ['only Stripe is set up', stripe(), {}, 'paypal_and_card stripe sandbox'],
  ['all are set up', everything, {}, 'paypal_and_card solid paypal'],
  [
    'the server names its default',
    { ...everything, CARD_PROVIDER: 'stripe' },
    {},
    'paypal_and_card stripe paypal',
  ],
  ['the region names one', everything, { provider: 'stripe' }, 'paypal_and_card stripe paypal'],
  ['the region keeps test cards', everything, { provider: 'sandbox' }, 'paypal_and_card sandbox sandbox'],
  ['the region has no PayPal', everything, { paypal: 'off' }, 'card_only solid -'],
  [
    'it sells in won',
    everything,
    { currencyCode: 'KRW', paypal: 'on', layout: 'paypal_only' },
    'card_only solid -',
  ],
  ['it sells in reais', everything, { currencyCode: 'BRL' }, 'card_only solid -'],
  [
    'it asks for PayPal in reais',
    everything,
    { currencyCode: 'BRL', paypal: 'on' },
    'paypal_and_card solid paypal',
  ],
  [
    'a live region names the sandbox',
    { ...stripe('live'), ...live },
    { provider: 'sandbox' },
    'card_only stripe -',
  ],
  ['a live server has only PayPal', { ...paypal, ...live }, { layout: 'card_only' }, 'paypal_only - paypal'],
  ['only PayPal is live, in won', { ...paypal, ...live }, { currencyCode: 'KRW' }, '- - -'],
])(
  'when %s, the checkout has what can be paid',
  (_when, variables, { currencyCode = 'USD', ...checkout }, expected) => {
    const sale = { currencyCode, checkout: { layout: 'paypal_and_card', provider: 'default', ...checkout } }
    const { layout, card, paypal: wallet } = paymentWays(readSettings(variables), sale)
    expect([layout, card?.provider, wallet?.provider].map((each) => each ?? '-').join(' ')).toBe(expected)
  },
)
