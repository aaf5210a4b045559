import { z } from 'zod'
import { randomId } from '../ids.ts'
import type { Peer } from './peer.ts'

const callSchema = z.object({
  id: z.union([z.string(), z.number()]),
  method: z.string(),
  params: z
    .object({
      session: z.string().optional(),
      subscriptionId: z.string().optional(),
      data: z.object({ sessionId: z.string(), locations: z.array(z.unknown()) }).optional(),
    })
    .default({}),
})

/** Relays who is looking at which field, in the JSON-RPC that the Studio speaks. Nothing is stored. */
export function createPresence(): (peer: Peer) => void {
  const subscribers = new Map<Peer, string>()

  function broadcast(from: Peer, event: object) {
    const result = { ...event, i: from.user.id }
    for (const [peer, subscription] of subscribers) {
      peer.send({ jsonrpc: '2.0', method: 'presence_subscription', params: { subscription, result } })
    }
  }

  return (peer) => {
    let session: string | undefined
    const leave = () => session && broadcast(peer, { type: 'disconnect', m: { session } })

    peer.onMessage((message) => {
      const { data: call } = callSchema.safeParse(message)
      if (!call) return
      const { id, method, params } = call
      if (method === 'presence_subscribe') subscribers.set(peer, randomId())
      peer.send({
        jsonrpc: '2.0',
        id,
        result: method === 'presence_subscribe' ? subscribers.get(peer) : true,
      })

      if (method === 'presence_unsubscribe' && params.subscriptionId === subscribers.get(peer))
        subscribers.delete(peer)
      if (method === 'presence_rollcall') broadcast(peer, { type: 'rollCall', session: params.session })
      if (method === 'presence_disconnect') leave()
      if (method === 'presence_announce' && params.data) {
        session = params.data.sessionId
        broadcast(peer, { type: 'state', m: params.data })
      }
    })
    peer.onClose(() => {
      subscribers.delete(peer)
      leave()
    })
  }
}
