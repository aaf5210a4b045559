import { z } from 'zod'
import { readVariables, type Variables } from '../../../platform/read-variables.ts'
import { isAnySet, key, type Mode, serviceAddress } from '../setting-fields.ts'

const environmentFor = (mode: Mode) =>
  z.object({
    SOLIDGATE_PUBLIC_KEY: key(/^api_pk_\S+$/, 'the key that starts with api_pk_'),
    SOLIDGATE_SECRET_KEY: key(/^api_sk_[\x21-\x7e]{25,}$/, 'the whole key that starts with api_sk_'),
    SOLIDGATE_WEBHOOK_PUBLIC_KEY: key(/^wh_pk_\S+$/, 'the key that starts with wh_pk_'),
    SOLIDGATE_WEBHOOK_SECRET_KEY: key(/^wh_sk_\S+$/, 'the key that starts with wh_sk_'),
    // Test and live keys look alike and share an address, so nothing else keeps a sandbox from real cards.
    SOLIDGATE_CHANNEL: z.literal(mode, {
      error: `must be ${mode}, to confirm that the keys are those of a ${mode} channel, as MODE=${mode} needs`,
    }),
    SOLIDGATE_GOOGLE_PAY_MERCHANT_ID: key(/^\w{1,100}$/, 'the id from the Google Pay console').optional(),
    SOLIDGATE_API_URL: serviceAddress('https://pay.solidgate.com/api/v1'),
    SOLIDGATE_REPORTS_URL: serviceAddress('https://reports.solidgate.com/api/v1'),
    SOLIDGATE_SCRIPT_URL: serviceAddress('https://cdn.solidgate.com/js/solid-form.js'),
  })

export function readSolidSettings(variables: Variables, mode: Mode) {
  const environment = environmentFor(mode)
  if (!isAnySet(variables, environment)) return undefined
  const env = readVariables(environment, variables)
  const googlePayMerchantId = env.SOLIDGATE_GOOGLE_PAY_MERCHANT_ID
  return {
    keys: { public: env.SOLIDGATE_PUBLIC_KEY, secret: env.SOLIDGATE_SECRET_KEY },
    webhookKeys: { public: env.SOLIDGATE_WEBHOOK_PUBLIC_KEY, secret: env.SOLIDGATE_WEBHOOK_SECRET_KEY },
    googlePayMerchantId,
    apiUrl: env.SOLIDGATE_API_URL,
    reportsUrl: env.SOLIDGATE_REPORTS_URL,
    browser: { script: env.SOLIDGATE_SCRIPT_URL, googlePay: googlePayMerchantId ? 'on' : 'off' },
  }
}

export type SolidSettings = NonNullable<ReturnType<typeof readSolidSettings>>
