interface TunnelMessage {
  channel: number
  status?: number
  text?: string
  end?: true
}

interface Tunnel {
  socket: WebSocket
  opened: Promise<unknown>
  channels: Map<number, (message: TunnelMessage) => void>
}

/** The store sends a heartbeat every 15 seconds. A sleeping laptop's socket can die without closing. */
const longestSilenceMs = 45_000

let current: Tunnel | undefined
let lastChannel = 0

function connect(): Tunnel {
  const socket = new WebSocket(`${location.origin.replace(/^http/, 'ws')}/lake/tunnel`)
  const channels: Tunnel['channels'] = new Map()
  let silence = setTimeout(drop, longestSilenceMs)

  function drop() {
    clearTimeout(silence)
    if (current?.socket === socket) current = undefined
    socket.close()
    for (const [channel, receive] of channels) receive({ channel, end: true })
  }

  socket.addEventListener('close', drop)
  socket.addEventListener('message', ({ data }: MessageEvent<string>) => {
    clearTimeout(silence)
    silence = setTimeout(drop, longestSilenceMs)
    if (!data.startsWith('{')) return
    const message = JSON.parse(data) as TunnelMessage
    channels.get(message.channel)?.(message)
  })
  return { socket, channels, opened: new Promise((resolve) => socket.addEventListener('open', resolve)) }
}

/**
 * Fetches an event stream through a WebSocket that all streams share. Over HTTP/1.1 they would take the
 * browser's six connections and freeze the Studio. When the socket closes, the client reconnects by itself.
 */
export function fetchStream(url: URL, init: RequestInit = {}): Promise<Response> {
  const { socket, opened, channels } = (current ??= connect())
  const channel = ++lastChannel
  const send = (message: object) =>
    void opened.then(() => socket.send(JSON.stringify({ channel, ...message })))
  const hangUp = () => {
    if (channels.delete(channel)) send({})
  }

  return new Promise((resolve, reject) => {
    const body = new ReadableStream<Uint8Array>({
      start(controller) {
        channels.set(channel, ({ status, text, end }) => {
          if (status)
            resolve(new Response(body, { status, headers: { 'content-type': 'text/event-stream' } }))
          if (text) controller.enqueue(new TextEncoder().encode(text))
          if (!end) return
          channels.delete(channel)
          controller.close()
          reject(new TypeError('The connection to the content store was lost.'))
        })
        init.signal?.addEventListener('abort', () => {
          hangUp()
          controller.error(init.signal?.reason)
          reject(init.signal?.reason)
        })
      },
      cancel: hangUp,
    })
    send({ address: url.pathname + url.search, resuming: new Headers(init.headers).has('last-event-id') })
  })
}
