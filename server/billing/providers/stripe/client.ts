import type Stripe from 'stripe'
import { fromStripeAmount } from '#core/providers/amounts.ts'
import { callTimeout } from '../call.ts'
import type { Money } from '../provider.ts'
import type { StripeSettings } from './settings.ts'

const clients = new WeakMap<StripeSettings, Promise<Stripe>>()

async function connect({ secretKey, apiUrl }: StripeSettings): Promise<Stripe> {
  const { default: Client } = await import('stripe')
  const { hostname, port, protocol } = new URL(apiUrl)
  const isPlain = protocol === 'http:'
  return new Client(secretKey, {
    host: hostname,
    port: port || (isPlain ? 80 : 443),
    protocol: isPlain ? 'http' : 'https',
    timeout: callTimeout,
    // The janitor settles what gets no answer.
    maxNetworkRetries: 0,
    telemetry: false,
  })
}

/** The SDK is large, and is loaded on first use. */
export function clientFor(settings: StripeSettings): Promise<Stripe> {
  const client = clients.get(settings) ?? connect(settings)
  clients.set(settings, client)
  return client
}

export function moneyOf(object: { amount: number; currency: string }): Money {
  const currency = object.currency.toUpperCase()
  return { amount: fromStripeAmount(object.amount, currency), currency }
}

/** A field that is an id unless it was expanded. */
export const idOf = (field: string | { id: string } | null): string | undefined =>
  typeof field === 'string' ? field : field?.id

export const expanded = <Resource>(field: string | Resource | null): Resource | undefined =>
  typeof field === 'string' ? undefined : (field ?? undefined)

export async function all<Item>(list: AsyncIterable<Item>): Promise<Item[]> {
  const items: Item[] = []
  for await (const item of list) items.push(item)
  return items
}
