import { execFileSync } from 'node:child_process'
import { once } from 'node:events'
import { readFileSync } from 'node:fs'
import http from 'node:http'
import http2 from 'node:http2'
import path from 'node:path'
import { buffer, json } from 'node:stream/consumers'
import { encodeSignatureHeader, SIGNATURE_HEADER_NAME } from '@sanity/webhook'

export const projectId = 'abc12345'
export const sanityToken = 'sk-a-token-for-tests'
export const webhookSecret = 'a-webhook-secret'

const largestMutation = 4_000_000

const sortingKeys = (_name, value) =>
  value?.constructor === Object
    ? Object.fromEntries(Object.entries(value).toSorted(([a], [b]) => (a < b ? -1 : 1)))
    : value

/** A browser needs HTTP/2 for the Studio's many streams, and speaks it only over TLS. */
export function makeCertificate(folder: string) {
  const [keyFile, certFile] = ['key.pem', 'cert.pem'].map((name) => path.join(folder, name))
  const request =
    'req -x509 -newkey rsa:2048 -nodes -days 2 -subj /CN=localhost -addext subjectAltName=DNS:localhost'
  execFileSync('openssl', [...request.split(' '), '-keyout', keyFile, '-out', certFile], { stdio: 'ignore' })
  return { key: readFileSync(keyFile), cert: readFileSync(certFile), certFile }
}

/**
 * A second store on another port, behind what Sanity documents and the embedded store does not do: a project
 * id and a token, public pictures, dataset visibility, CORS, the limit on a write, sorted fields, the export
 * route and signed webhooks. Sanity's sign-in is not here.
 */
export async function startSanity(
  store: { origin: string; token: string },
  tls?: { key: Buffer; cert: Buffer },
) {
  const state = {
    aclMode: 'private',
    mayListDatasets: true,
    isDown: false,
    /** Statuses to answer the next writes with. A 0 lets one through. */
    nextWrites: [] as number[],
    webhookUrl: '',
  }

  const toStore = ({ url, method, headers }, more = {}) =>
    http.request(`${store.origin}/lake${url.replace(`/${projectId}`, '/local')}`, {
      method,
      headers: {
        authorization: `Bearer ${store.token}`,
        ...Object.fromEntries(
          Object.entries(headers).filter(([name]) => /^(content-type|sec-websocket-)/.test(name)),
        ),
        ...more,
      },
    })

  async function callWebhook(): Promise<void> {
    const body = JSON.stringify({ _id: 'a-document' })
    const signature = await encodeSignatureHeader(body, Date.now(), webhookSecret)
    await fetch(state.webhookUrl, { method: 'POST', body, headers: { [SIGNATURE_HEADER_NAME]: signature } })
  }

  async function answer(request, response) {
    if (state.isDown) return request.socket.destroy()
    const { url, method, headers } = request
    const cors = {
      'access-control-allow-origin': headers.origin ?? '*',
      'access-control-allow-credentials': 'true',
      'access-control-allow-methods': 'GET, POST, PUT, DELETE',
      'access-control-allow-headers': headers['access-control-request-headers'] ?? '',
    }
    const sendText = (status, text, type = 'application/json') =>
      response.writeHead(status, { ...cors, 'content-type': type }).end(text)
    const send = (status, value) => sendText(status, JSON.stringify(value))
    const refuse = (status, message) =>
      send(status, { statusCode: status, error: http.STATUS_CODES[status], message })
    if (method === 'OPTIONS') return response.writeHead(204, cors).end()

    const body = await buffer(request)
    const isQuery = url.includes('/data/query/')
    const isWrite = /\/data\/(mutate|actions)\//.test(url)
    if (headers.authorization && headers.authorization !== `Bearer ${sanityToken}`)
      return refuse(401, 'Session not found')
    if (!headers.authorization && !/^\/(images|files)\/|\/(ping|check\/cors)/.test(url)) {
      if (!isQuery) return refuse(401, 'Unauthorized')
      if (state.aclMode !== 'public') return send(200, { result: null })
    }
    if (/\/datasets(\?|$)/.test(url))
      return state.mayListDatasets
        ? send(200, [{ name: 'production', aclMode: state.aclMode }])
        : refuse(403, 'Missing grant')
    if (url.includes('/auth/logout')) return send(200, {})
    if (isWrite && body.length > largestMutation)
      return refuse(413, `Request body exceeds limit of ${largestMutation} bytes`)
    const injected = isWrite && state.nextWrites.shift()
    if (injected) return refuse(injected, 'Not now')

    const isExport = url.includes('/data/export/')
    const asked = toStore(
      isExport ? { url: '/v1/data/query/production?query=*', method, headers } : request,
    ).end(body)
    const [answered] = await once(asked, 'response')
    const {
      statusCode,
      headers: { 'content-type': type },
    } = answered
    if (isQuery || isExport) {
      const value = await json(answered)
      const text = isExport
        ? value.result.map((document) => `${JSON.stringify(document, sortingKeys)}\n`).join('')
        : JSON.stringify(value, sortingKeys)
      return sendText(
        statusCode,
        text.replace(/"url":"[^"]*\/lake\/(images|files)\/local\//g, `"url":"${origin}/$1/${projectId}/`),
      )
    }
    response.writeHead(statusCode, { ...cors, 'content-type': type }).on('close', () => answered.destroy())
    answered.on('error', () => response.destroy()).pipe(response)
    if (isWrite && statusCode === 200 && state.webhookUrl) await callWebhook()
  }

  const handle = (request, response) => void answer(request, response).catch(() => response.destroy())
  const server = tls
    ? http2.createSecureServer({ ...tls, allowHTTP1: true }, handle)
    : http.createServer(handle)
  const sockets = new Set()
  server.on('connection', (socket) => sockets.add(socket))
  server.on('upgrade', (request, socket) => {
    const asked = toStore(request, { connection: 'Upgrade', upgrade: 'websocket' }).end()
    asked.on('error', () => socket.destroy())
    asked.on('upgrade', ({ headers }, upstream) => {
      const lines = Object.entries(headers).map(([name, value]) => `${name}: ${String(value)}\r\n`)
      socket.write(`HTTP/1.1 101 Switching Protocols\r\n${lines.join('')}\r\n`)
      upstream
        .on('error', () => socket.destroy())
        .pipe(socket.on('error', () => upstream.destroy()))
        .pipe(upstream)
    })
  })
  await once(server.listen(0, '127.0.0.1'), 'listening')
  const origin = `${tls ? 'https://localhost' : 'http://127.0.0.1'}:${server.address().port}`

  return Object.assign(state, {
    origin,
    env: {
      SANITY_API_HOST: origin,
      SANITY_PROJECT_ID: projectId,
      SANITY_DATASET: 'production',
      SANITY_TOKEN: sanityToken,
      SANITY_WEBHOOK_SECRET: webhookSecret,
      // So that only the test which is about the catch-up is helped by it.
      SANITY_POLL_SECONDS: '3600',
    },
    close() {
      for (const socket of sockets) socket.destroy()
      server.close()
    },
  })
}
