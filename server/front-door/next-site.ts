import { randomUUID } from 'node:crypto'
import { EventEmitter } from 'node:events'
import type { IncomingMessage, Server, ServerResponse } from 'node:http'
import { createRequire } from 'node:module'
import type { Duplex } from 'node:stream'
import type createNext from 'next'
import { pageRequestHeader, type PageRequest } from '#core/page-request.ts'
import { packagePath } from '../platform/package-root.ts'

const renderKeyHeader = 'x-funnelwright-render-key'
const longestRenderMs = 30_000

export type NextSite = Awaited<ReturnType<typeof startNextSite>>

/** Next only draws pages. Which page, and the caching of it, are the front door's business. */
export async function startNextSite(dev: boolean) {
  process.env.NEXT_TELEMETRY_DISABLED = '1'
  const next = createRequire(import.meta.url)('next') as typeof createNext
  // Given the real server, Next would claim every WebSocket upgrade, the content store's too.
  const upgrades = new EventEmitter()
  const app = next({ dev, dir: packagePath('web'), httpServer: upgrades as Server })
  await app.prepare()
  const handle = app.getRequestHandler()
  const renderKey = randomUUID()
  const headerOf = (page: PageRequest) => encodeURIComponent(JSON.stringify(page))

  return {
    dev,
    handle,
    /** True for a request that `render` made. */
    isOwnRequest: (request: IncomingMessage) => request.headers[renderKeyHeader] === renderKey,
    /** Through our own port, since Next has no way to hand back a page as a value. */
    async render(route: string, page: PageRequest): Promise<{ ok: boolean; html: Buffer }> {
      const response = await fetch(page.contentOrigin + route, {
        headers: { [renderKeyHeader]: renderKey, [pageRequestHeader]: headerOf(page) },
        signal: AbortSignal.timeout(longestRenderMs),
      })
      return { ok: response.ok, html: Buffer.from(await response.arrayBuffer()) }
    },
    /** For the preview and for hot reload, which ask for the page again in Next's own format. */
    passThrough(request: IncomingMessage, response: ServerResponse, url: string, page: PageRequest) {
      request.url = url
      request.headers[pageRequestHeader] = headerOf(page)
      return handle(request, response)
    },
    upgrade: (request: IncomingMessage, socket: Duplex, head: Buffer) =>
      upgrades.emit('upgrade', request, socket, head),
    close: () => app.close(),
  }
}
