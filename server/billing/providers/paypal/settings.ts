import { z } from 'zod'
import { readVariables, type Variables } from '../../../platform/read-variables.ts'
import { isAnySet, key, type Mode, serviceAddress } from '../setting-fields.ts'

function environmentFor(mode: Mode) {
  // Keys work at one of the two alone, so a sandbox cannot move real money.
  const domain = mode === 'live' ? 'paypal.com' : 'sandbox.paypal.com'
  return z.object({
    PAYPAL_CLIENT_ID: key(/^[\w-]+$/, "the REST app's client id"),
    PAYPAL_CLIENT_SECRET: key(/^[\x21-\x7e]+$/, "the REST app's secret"),
    PAYPAL_WEBHOOK_ID: key(/^[a-z\d]{1,50}$/i, "the webhook's id, which is letters and digits"),
    PAYPAL_API_URL: serviceAddress(`https://api-m.${domain}`),
    PAYPAL_SCRIPT_URL: serviceAddress(`https://www.${domain}/sdk/js`),
  })
}

export function readPaypalSettings(variables: Variables, mode: Mode) {
  const environment = environmentFor(mode)
  if (!isAnySet(variables, environment)) return undefined
  const env = readVariables(environment, variables)
  return {
    clientId: env.PAYPAL_CLIENT_ID,
    clientSecret: env.PAYPAL_CLIENT_SECRET,
    webhookId: env.PAYPAL_WEBHOOK_ID,
    apiUrl: env.PAYPAL_API_URL,
    browser: { script: env.PAYPAL_SCRIPT_URL, clientId: env.PAYPAL_CLIENT_ID },
  }
}

export type PaypalSettings = NonNullable<ReturnType<typeof readPaypalSettings>>
