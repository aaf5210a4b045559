import type { RouteName, RouteOutput, RouteRequest } from '#core/api/contract.ts'
import { payingCard } from '#core/billing/test-cards.ts'

/** One browser, with its cookies. Any answer but a success ends the benchmark. */
export function createClient(origin: string) {
  const cookies = new Map<string, string>()

  async function load(path: string, body?: object): Promise<Buffer> {
    const cookie = [...cookies.values()].join('; ')
    const response = await fetch(origin + path, {
      headers: { cookie, 'x-api-key': 'public', version: '1', 'content-type': 'application/json' },
      signal: AbortSignal.timeout(120_000),
      ...(body && { method: 'POST', body: JSON.stringify(body) }),
    })
    for (const line of response.headers.getSetCookie()) {
      const [pair = ''] = line.split(';')
      cookies.set(pair.slice(0, pair.indexOf('=')), pair)
    }
    const bytes = Buffer.from(await response.arrayBuffer())
    if (!response.ok) throw new Error(`${path} answered ${response.status}: ${bytes.toString()}`)
    return bytes
  }

  /** Only a POST takes `input`. */
  async function call<Name extends RouteName>(route: Name, input?: RouteRequest<Name>) {
    const answer = await load(`/api${route.slice(route.indexOf('/'))}`, input)
    return (JSON.parse(answer.toString()) as { data: RouteOutput<Name> }).data
  }

  async function subscribe(email: string, name: string) {
    await call('POST /auth/web/funnel/register', { login: email, client_id: email, metadata: { name } })
    const [tariff] = (await call('GET /payments/catalog')).subscriptions
    if (!tariff) throw new Error('The starter content has no tariff.')
    const { product_id, price } = tariff
    const { order_id } = await call('POST /payments/no-auth/subs', { product_id, price, email })
    await call('POST /sandbox/pay', { order_id, card: payingCard })
  }

  return { load, call, subscribe }
}

export type Client = ReturnType<typeof createClient>
