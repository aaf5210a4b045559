import { z } from 'zod'
import { readVariables, type Variables } from '../platform/read-variables.ts'
import { StartupError } from '../platform/startup-error.ts'
import { listOf, outsideUrl as url, secretKey as key, webhookSecrets } from './setting-fields.ts'

const level = z.string().regex(/^[\w][\w .-]{0,99}$/, 'must be an identifier, such as premium')

const matches = (pattern: RegExp) => (item: string) => pattern.test(item)

const productLevels = listOf(
  matches(/^[\w.-]+=\w[\w.-]*$/),
  'must look like product_id=identifier, with commas between several',
).transform((pairs) => new Map(pairs.map((pair) => pair.split('=') as [string, string])))

const environment = z.object({
  APP_BACKEND_TOKEN: key.min(24, 'must be at least 24 characters').optional(),
  IOS_APP_IDS: listOf(
    matches(/^[A-Z0-9]{10}\.[\w.-]+$/),
    'must look like TEAMID1234.com.example.app',
  ).optional(),
  ANDROID_PACKAGE: z
    .string()
    .regex(/^[a-z]\w*(\.[a-z]\w*)+$/i, 'must look like com.example.app')
    .optional(),
  ANDROID_CERT_FINGERPRINTS: listOf(
    matches(/^[0-9a-f]{2}(:[0-9a-f]{2}){31}$/i),
    'must be SHA-256 fingerprints: 32 pairs of hex digits with colons between them',
  ).optional(),
  WEBHOOK_URL: url.optional(),
  WEBHOOK_SECRET: webhookSecrets.optional(),
  REVENUECAT_SECRET_KEY: key.optional(),
  REVENUECAT_ENTITLEMENT: level.default('premium'),
  REVENUECAT_PRODUCTS: productLevels.optional(),
  REVENUECAT_URL: url.default('https://api.revenuecat.com'),
  ADAPTY_SECRET_KEY: key.optional(),
  ADAPTY_ACCESS_LEVEL: level.default('premium'),
  ADAPTY_PRODUCTS: productLevels.optional(),
  ADAPTY_URL: url.default('https://api.adapty.io'),
})

const pairs = [
  ['WEBHOOK_URL', 'WEBHOOK_SECRET'],
  ['ANDROID_PACKAGE', 'ANDROID_CERT_FINGERPRINTS'],
] as const

export interface GrantSettings {
  origin: string
  key: string
  /** What the subscription grants. */
  level: string
  /** What add-ons and one-time products grant, by product id. */
  products: Map<string, string>
}

const grantSettings = (
  secret: string | undefined,
  address: string,
  mainLevel: string,
  products = new Map<string, string>(),
): GrantSettings | undefined =>
  secret ? { origin: new URL(address).origin, key: secret, level: mainLevel, products } : undefined

export function readHandOverSettings(variables: Variables) {
  const env = readVariables(environment, variables)
  for (const [first, second] of pairs) {
    if (Boolean(env[first]) !== Boolean(env[second])) {
      throw new StartupError(`The settings ${first} and ${second} must be given together.`)
    }
  }
  return {
    backendToken: env.APP_BACKEND_TOKEN,
    iosAppIds: env.IOS_APP_IDS,
    android: env.ANDROID_PACKAGE
      ? {
          packageName: env.ANDROID_PACKAGE,
          fingerprints: (env.ANDROID_CERT_FINGERPRINTS ?? []).map((each) => each.toUpperCase()),
        }
      : undefined,
    webhook: env.WEBHOOK_URL ? { url: env.WEBHOOK_URL, secrets: env.WEBHOOK_SECRET ?? [] } : undefined,
    revenuecat: grantSettings(
      env.REVENUECAT_SECRET_KEY,
      env.REVENUECAT_URL,
      env.REVENUECAT_ENTITLEMENT,
      env.REVENUECAT_PRODUCTS,
    ),
    adapty: grantSettings(
      env.ADAPTY_SECRET_KEY,
      env.ADAPTY_URL,
      env.ADAPTY_ACCESS_LEVEL,
      env.ADAPTY_PRODUCTS,
    ),
  }
}
