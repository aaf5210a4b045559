import { z } from 'zod'
import { isUuid } from '../../records.ts'
import { parseJson } from '../call.ts'
import type { WebhookEvent } from '../provider.ts'
import { type Client, unless } from './client.ts'

const signedHeaders = ['auth_algo', 'cert_url', 'transmission_id', 'transmission_sig', 'transmission_time']

const verdict = z.object({ verification_status: z.string() })
const event = z.object({
  id: z.string(),
  resource: z.object({
    custom_id: z.string().optional(),
    purchase_units: z.array(z.object({ custom_id: z.string().optional() })).optional(),
    disputed_transactions: z.array(z.object({ custom: z.string().optional() })).optional(),
  }),
})

export async function verifyWebhook(
  paypal: Client,
  webhookId: string,
  rawBody: string,
  headers: Headers,
): Promise<WebhookEvent[] | undefined> {
  const given = signedHeaders.map((name) => [name, headers.get(`paypal-${name.replace('_', '-')}`)] as const)
  // Parsed first, so that the text spliced in below is one JSON object and cannot add fields of its own.
  const parsed = event.safeParse(parseJson(rawBody)).data
  if (!parsed || given.some(([, value]) => !value)) return undefined

  // The signature covers the very bytes, so they are not serialised again.
  const fields = JSON.stringify({ ...Object.fromEntries(given), webhook_id: webhookId })
  const question = `${fields.slice(0, -1)},"webhook_event":${rawBody}}`
  const answer = await paypal
    .post(verdict, '/v1/notifications/verify-webhook-signature', question)
    .catch(unless(400))
  if (answer?.verification_status !== 'SUCCESS') return undefined

  const { custom_id, purchase_units, disputed_transactions } = parsed.resource
  const attemptId = custom_id ?? purchase_units?.[0]?.custom_id ?? disputed_transactions?.[0]?.custom
  return attemptId && isUuid(attemptId) ? [{ eventId: parsed.id, attemptId }] : []
}
