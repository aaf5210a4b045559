import type { IncomingMessage, ServerResponse } from 'node:http'
import { promisify } from 'node:util'
import { gzip } from 'node:zlib'
import { notFound, toLakeError, unauthorized } from '../errors.ts'
import { limits } from '../limits.ts'
import { startHeartbeat } from '../streams/heartbeat.ts'
import type { Stream } from '../streams/subscriptions.ts'
import { dataset, projectId } from '../types.ts'
import { parseAddress } from './address.ts'
import { assetIdAt, serveAsset, uploadRoutes } from './asset-routes.ts'
import { dataRoutes } from './data-routes.ts'
import { historyRoutes } from './history-routes.ts'
import { json, type Content, type Parts, type Reply } from './route.ts'
import { studioRoutes } from './studio-routes.ts'

const routes = [...dataRoutes, ...historyRoutes, ...uploadRoutes, ...studioRoutes]
const commonHeaders = { 'cache-control': 'no-store', 'x-content-type-options': 'nosniff' }
const worthCompressing = 8192

async function answer(request: IncomingMessage, parts: Parts): Promise<Reply> {
  const address = parseAddress(request.url ?? '')
  const method = request.method === 'HEAD' ? 'GET' : request.method
  const assetId = method === 'GET' && assetIdAt(address.path)
  if (assetId) return serveAsset(assetId, request, address, parts)

  const user = await parts.hooks.authenticate(request)
  if (!user) throw unauthorized()
  for (const route of routes) {
    const match = route.method === method && route.pattern.exec(address.path)
    if (match) return route.handle({ ...address, request, user, rest: match[1] ?? '' }, parts)
  }
  throw notFound(
    `There is no route ${method} ${address.path}. This store holds project "${projectId}", dataset "${dataset}".`,
  )
}

async function sendContent(
  request: IncomingMessage,
  response: ServerResponse,
  { status = 200, type, body, headers }: Content,
) {
  const compress =
    typeof body === 'string' &&
    body.length > worthCompressing &&
    /\bgzip\b/.test(request.headers['accept-encoding'] ?? '')
  const bytes = compress ? await promisify(gzip)(body, { level: 3 }) : body
  response.writeHead(status, {
    ...commonHeaders,
    ...headers,
    ...(compress && { 'content-encoding': 'gzip' }),
    'content-type': type,
    'content-length': Buffer.byteLength(bytes),
  })
  response.end(bytes)
}

function sendStream(request: IncomingMessage, response: ServerResponse, stream: Stream, { hooks }: Parts) {
  if (request.socket.destroyed) return
  response.writeHead(200, {
    ...commonHeaders,
    'content-type': 'text/event-stream',
    'x-accel-buffering': 'no',
  })
  const end = () => void response.end()
  if (request.method === 'HEAD') return end()
  const write = (text: string) => {
    if (response.writableLength > limits.unsentBytes) response.destroy()
    else if (!response.writableEnded) response.write(text)
  }
  response.on('close', stream({ write, end }))
  response.on('close', startHeartbeat(hooks, request, { beat: () => write(':\n\n'), end }))
}

export async function handleRequest(
  request: IncomingMessage,
  response: ServerResponse,
  parts: Parts,
): Promise<void> {
  try {
    const reply = await answer(request, parts)
    if ('stream' in reply) sendStream(request, response, reply.stream, parts)
    else await sendContent(request, response, reply)
  } catch (error) {
    const { status, body } = toLakeError(error, parts.log)
    if (response.headersSent) response.destroy()
    else await sendContent(request, response, { ...json(body), status })
  }
}
