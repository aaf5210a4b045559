import { z } from 'zod'
import { minute, second } from '../../waits.ts'
import { callProvider } from '../call.ts'
import type { PaypalSettings } from './settings.ts'

const tokenAnswer = z.object({ access_token: z.string(), expires_in: z.number() })
const errorAnswer = z.object({
  name: z.string().optional(),
  debug_id: z.string().optional(),
  details: z.array(z.object({ issue: z.string().optional() })).optional(),
})

/** A 4xx answer. PayPal did not carry the request out. */
export class Refusal extends Error {
  readonly status: number
  readonly issue: string

  constructor(path: string, status: number, body: unknown) {
    const { name, debug_id, details } = errorAnswer.safeParse(body).data ?? {}
    const issue = details?.[0]?.issue ?? name ?? ''
    super(`PayPal refused ${path.split('?')[0]} with ${status} ${issue} (debug id ${debug_id ?? 'none'}).`)
    this.status = status
    this.issue = issue
  }
}

/** For `.catch`: undefined in place of a refusal with that status. */
export const unless = (status: number) => (error: unknown) => {
  if (error instanceof Refusal && error.status === status) return undefined
  throw error
}

const tokens = new WeakMap<PaypalSettings, { value: string; until: number }>()

async function accessToken(settings: PaypalSettings): Promise<string> {
  const known = tokens.get(settings)
  if (known && known.until > Date.now()) return known.value
  const { status, body } = await callProvider(`${settings.apiUrl}/v1/oauth2/token`, {
    method: 'POST',
    headers: { authorization: `Basic ${btoa(`${settings.clientId}:${settings.clientSecret}`)}` },
    body: new URLSearchParams({ grant_type: 'client_credentials' }),
  })
  if (status !== 200) throw new Error(`PayPal refused PAYPAL_CLIENT_ID and its secret with HTTP ${status}.`)
  const { access_token: value, expires_in } = tokenAnswer.parse(body)
  tokens.set(settings, { value, until: Date.now() + expires_in * second - minute })
  return value
}

export function createClient(settings: PaypalSettings) {
  async function call(path: string, body?: string, requestId?: string): Promise<unknown> {
    const send = async () =>
      callProvider(settings.apiUrl + path, {
        method: body === undefined ? 'GET' : 'POST',
        body,
        headers: {
          authorization: `Bearer ${await accessToken(settings)}`,
          'content-type': 'application/json',
          prefer: 'return=representation',
          ...(requestId && { 'paypal-request-id': requestId }),
        },
      })
    let answer = await send()
    if (answer.status === 401) {
      tokens.delete(settings)
      answer = await send()
    }
    if (answer.status >= 400) throw new Refusal(path, answer.status, answer.body)
    return answer.body
  }
  return {
    get: async <Answer>(schema: z.ZodType<Answer>, path: string) => schema.parse(await call(path)),
    /** PayPal answers a repeated `requestId` without doing the work again. Text is sent as it is. */
    post: async <Answer>(
      schema: z.ZodType<Answer>,
      path: string,
      body: object | string,
      requestId?: string,
    ) => schema.parse(await call(path, typeof body === 'string' ? body : JSON.stringify(body), requestId)),
  }
}

export type Client = ReturnType<typeof createClient>
