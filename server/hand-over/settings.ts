import { z } from 'zod'
import { readVariables, type Variables } from '../platform/read-variables.ts'
import { StartupError } from '../platform/startup-error.ts'

const loopbackHosts = ['localhost', '127.0.0.1', '[::1]']

function isSafeUrl(text: string): boolean {
  const url = URL.parse(text)
  if (!url || url.username || url.password) return false
  return url.protocol === 'https:' || (url.protocol === 'http:' && loopbackHosts.includes(url.hostname))
}

const url = z.string().refine(isSafeUrl, 'must be an https address with no password, or http on localhost')
export { url as safeUrl }
const key = z.string().regex(/^[\x21-\x7e]+$/, 'must be visible ASCII characters, with no spaces')
const level = z.string().regex(/^[\w][\w .-]{0,99}$/, 'must be an identifier, such as premium')

const listOf = (isItem: (item: string) => boolean, error: string) =>
  z
    .string()
    .transform((text) => text.split(/[\s,]+/).filter(Boolean))
    .refine((items) => items.length > 0 && items.every(isItem), error)
const matches = (pattern: RegExp) => (item: string) => pattern.test(item)

function isWebhookSecret(secret: string): boolean {
  const encoded = secret.slice('whsec_'.length)
  const bytes = Buffer.from(encoded, 'base64')
  const isWellFormed = secret.startsWith('whsec_') && bytes.toString('base64') === encoded
  return isWellFormed && bytes.length >= 24 && bytes.length <= 64
}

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
  WEBHOOK_SECRET: listOf(isWebhookSecret, 'must be whsec_ followed by 24 to 64 bytes in base64').optional(),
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
