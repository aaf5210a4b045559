import { STATUS_CODES, type IncomingMessage } from 'node:http'
import type { Duplex } from 'node:stream'
import { WebSocketServer, type WebSocket } from 'ws'
import { busy, notFound, toLakeError, unauthorized } from '../errors.ts'
import { parseAddress } from '../http/address.ts'
import { isDeeperThan, parseJson } from '../json.ts'
import { limits } from '../limits.ts'
import { dataset, type LakeOptions, type LakeUser } from '../types.ts'
import { startHeartbeat } from './heartbeat.ts'
import type { Peer } from './peer.ts'
import { createPresence } from './presence.ts'
import type { Subscriptions } from './subscriptions.ts'
import { serveTunnel } from './tunnel.ts'

function toPeer(socket: WebSocket, user: LakeUser): Peer {
  return {
    user,
    send: (message) =>
      socket.bufferedAmount > limits.unsentBytes ? socket.terminate() : socket.send(JSON.stringify(message)),
    onMessage: (handle) =>
      socket.on('message', (data: Buffer) => {
        const message = parseJson(data.toString())
        if (!isDeeperThan(message, limits.bodyDepth)) handle(message)
      }),
    onClose: (handle) => socket.on('close', handle),
  }
}

export function createSockets({ hooks, log }: LakeOptions, subscriptions: Subscriptions) {
  const server = new WebSocketServer({ noServer: true, maxPayload: limits.socketMessageBytes })
  const services = new Map([
    [`/socket/${dataset}`, createPresence()],
    ['/tunnel', (peer) => serveTunnel(peer, subscriptions, log)],
  ])

  function keepAlive(socket: WebSocket, request: IncomingMessage) {
    let answered = true
    const beat = () => {
      if (!answered) return socket.terminate()
      answered = false
      socket.ping()
      // The Studio counts its connection as lost when this message stops coming.
      socket.send('♥')
    }
    socket.on('pong', () => (answered = true))
    socket.on('error', () => socket.terminate())
    socket.on('close', startHeartbeat(hooks, request, { beat, end: () => socket.terminate() }))
  }

  return {
    async upgrade(request: IncomingMessage, raw: Duplex, head: Buffer): Promise<void> {
      raw.on('error', () => raw.destroy())
      try {
        const user = await hooks.authenticate(request)
        if (!user) throw unauthorized()
        const serve = services.get(parseAddress(request.url ?? '').path)
        if (!serve) throw notFound('There is no socket at this address.')
        if (server.clients.size >= limits.sockets) throw busy('Too many sockets are open.')
        server.handleUpgrade(request, raw, head, (socket) => {
          keepAlive(socket, request)
          serve(toPeer(socket, user))
        })
      } catch (error) {
        const { status } = toLakeError(error, log)
        raw.end(`HTTP/1.1 ${status} ${STATUS_CODES[status]}\r\nConnection: close\r\n\r\n`, () =>
          raw.destroy(),
        )
      }
    },

    close() {
      for (const socket of server.clients) socket.terminate()
      server.close()
    },
  }
}
