import type { Logger } from 'pino'
import { z } from 'zod'
import { toLakeError } from '../errors.ts'
import { parseAddress } from '../http/address.ts'
import { openStream } from './open-stream.ts'
import type { Peer } from './peer.ts'
import type { Subscriptions } from './subscriptions.ts'

/** With an address it opens the channel, and without one it closes it. */
const messageSchema = z.object({
  channel: z.number(),
  address: z.string().optional(),
  resuming: z.boolean().default(false),
})

/**
 * Carries many event streams over one WebSocket, because a browser gives HTTP/1.1 only six connections.
 * Each channel is answered with `{status}`, then any number of `{text}`, then `{end}`.
 */
export function serveTunnel(peer: Peer, subscriptions: Subscriptions, log: Logger): void {
  const channels = new Map<number, { stop?: () => void }>()

  function close(channel: number) {
    channels.get(channel)?.stop?.()
    channels.delete(channel)
  }

  async function open(channel: number, address: string, resuming: boolean) {
    const entry: { stop?: () => void } = {}
    const end = () => {
      peer.send({ channel, end: true })
      close(channel)
    }
    channels.set(channel, entry)
    try {
      const stream = await openStream(subscriptions, parseAddress(address), peer.user, resuming)
      if (channels.get(channel) !== entry) return
      peer.send({ channel, status: 200 })
      entry.stop = stream({ write: (text) => peer.send({ channel, text }), end })
    } catch (error) {
      const { status, body } = toLakeError(error, log)
      peer.send({ channel, status, text: JSON.stringify(body) })
      end()
    }
  }

  peer.onMessage((message) => {
    const { data } = messageSchema.safeParse(message)
    if (!data) return
    close(data.channel)
    if (data.address) void open(data.channel, data.address, data.resuming)
  })
  peer.onClose(() => [...channels.keys()].forEach(close))
}
