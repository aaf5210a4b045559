import { z } from 'zod'
import { readVariables, type Variables } from '../../../platform/read-variables.ts'
import { isAnySet, key, type Mode, serviceAddress } from '../setting-fields.ts'

function environmentFor(mode: Mode) {
  const kind = mode === 'live' ? 'live' : 'test'
  const keyOfMode = (prefix: string, shape = prefix) =>
    key(
      new RegExp(`^${shape}_${kind}_\\w+$`),
      `a key that starts with ${prefix}_${kind}_, as MODE=${mode} needs`,
    )
  return z.object({
    STRIPE_SECRET_KEY: keyOfMode('sk', '[sr]k'),
    STRIPE_PUBLISHABLE_KEY: keyOfMode('pk'),
    STRIPE_WEBHOOK_SECRET: key(/^whsec_\S+$/, 'the signing secret that starts with whsec_'),
    STRIPE_API_URL: serviceAddress('https://api.stripe.com'),
    STRIPE_SCRIPT_URL: serviceAddress('https://js.stripe.com/endive/stripe.js'),
  })
}

export function readStripeSettings(variables: Variables, mode: Mode) {
  const environment = environmentFor(mode)
  if (!isAnySet(variables, environment)) return undefined
  const env = readVariables(environment, variables)
  return {
    secretKey: env.STRIPE_SECRET_KEY,
    webhookSecret: env.STRIPE_WEBHOOK_SECRET,
    apiUrl: env.STRIPE_API_URL,
    browser: { script: env.STRIPE_SCRIPT_URL, publishableKey: env.STRIPE_PUBLISHABLE_KEY },
  }
}

export type StripeSettings = NonNullable<ReturnType<typeof readStripeSettings>>
