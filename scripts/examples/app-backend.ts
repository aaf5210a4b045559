// The two routes that a team's own backend needs in order to link buyers to its users. It imports nothing
// of Funnelwright, so it can be copied. docs/hand-over.md walks through it.

import { Hono } from 'hono'
import { Webhook } from 'standardwebhooks'

interface Entitlement {
  uuid: string
  user_id: string | null
  active: boolean
}

interface AccessEvent {
  sequence: number
  data: Entitlement
}

interface Options {
  /** Such as https://quiz.example.com. */
  funnelUrl: string
  /** Funnelwright's APP_BACKEND_TOKEN and WEBHOOK_SECRET. */
  backendToken: string
  webhookSecret: string
  /** Your own sign-in: the id of the user behind a request, if any. */
  userOf(request: Request): Promise<string | undefined>
}

export function createAppBackend({ funnelUrl, backendToken, webhookSecret, userOf }: Options) {
  /** In your backend this is a table, with the buyer's uuid as its key. */
  const buyers = new Map<string, { userId: string | null; active: boolean; sequence: number }>()

  function remember({ uuid, user_id, active }: Entitlement, sequence: number) {
    buyers.set(uuid, { userId: user_id, active, sequence })
  }
  const lastSequence = (uuid: string) => buyers.get(uuid)?.sequence ?? 0
  const isPremium = (userId: string) =>
    [...buyers.values()].some((buyer) => buyer.userId === userId && buyer.active)

  const app = new Hono()

  // The app calls this with the token of the link that opened it. The user id comes from your session, never from the app.
  app.post('/purchases/claim', async (http) => {
    const userId = await userOf(http.req.raw)
    if (!userId) return http.json({ error: 'Sign in first.' }, 401)
    const { token } = await http.req.json<{ token: string }>()
    const response = await fetch(`${funnelUrl}/api/app/link`, {
      method: 'POST',
      headers: { authorization: `Bearer ${backendToken}`, 'content-type': 'application/json' },
      body: JSON.stringify({ token, user_id: userId }),
    })
    const { data, error } = (await response.json()) as { data?: Entitlement; error?: { message: string } }
    if (!data) return http.json({ error: error?.message }, 400)
    remember(data, lastSequence(data.uuid))
    return http.json({ premium: isPremium(userId) })
  })

  // WEBHOOK_URL points here. An event can come twice, so only a newer one counts.
  app.post('/webhooks/funnelwright', async (http) => {
    const body = await http.req.text()
    let event: AccessEvent
    try {
      event = new Webhook(webhookSecret).verify(body, http.req.header()) as AccessEvent
    } catch {
      return http.json({ error: 'The signature is wrong.' }, 401)
    }
    if (event.sequence > lastSequence(event.data.uuid)) remember(event.data, event.sequence)
    return http.body(null, 204)
  })

  return { app, isPremium }
}
