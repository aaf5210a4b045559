import { z } from 'zod'
import { subscription } from './billing-routes.ts'
import type { Routes } from './route.ts'

const time = z.iso.datetime()
const uuid = z.guid({ error: 'must be an account’s uuid' })
/** It travels in a path to RevenueCat and in a header to Adapty. */
const userId = z
  .string()
  .regex(/^(?!\.+$)[\x21-\x2e\x30-\x7e]{1,100}$/, 'must be 1 to 100 visible ASCII characters, with no slash')
  .describe('The id that your backend knows the buyer by.')

export const entitlement = z.object({
  uuid: z.string(),
  email: z.string().nullable().describe('Null once the account is erased.'),
  user_id: z.string().nullable().describe('Your own id for the buyer, once linked.'),
  app_user_id: z
    .string()
    .nullable()
    .describe(
      'Whom RevenueCat and Adapty are told about: `user_id`, or a secret id. Null before a purchase.',
    ),
  mode: z.enum(['sandbox', 'live']),
  active: z.boolean().describe('Whether the subscription gives access now.'),
  state: subscription.shape.state.nullable(),
  product_id: z.string().nullable(),
  access_until: time.nullable().describe('When access ends, or ended, unless a renewal is paid.'),
  will_renew: z.boolean(),
  add_ons: z.array(z.object({ product_id: z.string(), access_until: time })).describe('The active ones.'),
  products: z.array(z.string()).describe('The ids of one-time purchases.'),
})

export type Entitlement = z.infer<typeof entitlement>

export const accessEvent = z.object({
  type: z.enum(['access.granted', 'access.updated', 'access.revoked', 'account.erased']),
  timestamp: time,
  sequence: z.int().describe('Rises with each event about one account. Ignore one lower than you have seen.'),
  data: entitlement,
})

export type AccessEvent = z.infer<typeof accessEvent>

export const destinations = ['webhook', 'revenuecat', 'adapty'] as const
export type Destination = (typeof destinations)[number]

const oneOf = (first: string, second: string) =>
  [
    (sent: Record<string, unknown>) => (sent[first] === undefined) !== (sent[second] === undefined),
    `must hold either ${first} or ${second}`,
  ] as const

const backend = { access: 'backend', keyless: true } as const

export const handOverRoutes = {
  'GET /profile/entitlement': {
    summary: 'What the signed-in buyer may use in the app.',
    access: 'buyer',
    input: z.object({}),
    output: entitlement,
  },
  'GET /app/entitlement': {
    ...backend,
    summary: 'What a buyer may use, by `uuid` or by your `user_id`. 401062 when it names nobody.',
    input: z
      .object({ uuid: uuid.optional(), user_id: userId.optional() })
      .refine(...oneOf('uuid', 'user_id')),
    output: entitlement,
  },
  'POST /app/link': {
    ...backend,
    summary:
      'Links your `user_id` to the buyer of a deep link’s `token`, which is used up, or to a `uuid`. 408001 when another buyer has that id.',
    input: z
      .object({ user_id: userId, token: z.string().min(1).max(200).optional(), uuid: uuid.optional() })
      .refine(...oneOf('token', 'uuid')),
    output: entitlement,
  },
  'DELETE /app/link': {
    ...backend,
    summary: 'Takes your `user_id` off its buyer. Safe to repeat.',
    input: z.object({ user_id: userId }),
    output: z.object({}),
  },
  'GET /admin/hand-over/failures': {
    summary: 'The newest 200 webhooks and grants that have failed and not gone through since.',
    access: 'admin',
    keyless: true,
    input: z.object({}),
    output: z.array(
      z.object({
        id: z.string(),
        uuid: z.string(),
        destination: z.enum(destinations),
        type: accessEvent.shape.type,
        attempts: z.int(),
        error: z.string(),
        next_attempt_at: time.nullable().describe('Null once given up.'),
      }),
    ),
  },
  'POST /admin/hand-over/resend': {
    summary: 'Retries what has failed, and sends the present entitlement of one buyer, or of every buyer.',
    access: 'admin',
    keyless: true,
    input: z.object({ uuid: uuid.optional() }),
    output: z.object({ accounts: z.int() }),
  },
} satisfies Routes
