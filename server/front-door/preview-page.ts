import type { IncomingMessage, ServerResponse } from 'node:http'
import type { PageRequest } from '#core/page-request.ts'
import { BusyError, createWorkQueue } from '../platform/work-queue.ts'
import type { NextSite } from './next-site.ts'
import { sendText } from './precompressed.ts'

// Unlike a visitor's page it is drawn anew each time, so a flood of them must not crowd visitors out.
const queued = createWorkQueue('preview pages', { atOnce: 2, waiting: 30 })

/**
 * The browser lets a preview reach its own routes and nothing else. So whatever a screen tries, now or after
 * a later change, it cannot place an order, make an account or send an event.
 */
function policyFor(hosts: string[], isDev: boolean): string {
  const paths = ['/preview', '/api/admin/preview', '/api/preview/', ...(isDev ? ['/_next/'] : [])]
  // A policy cannot name an IPv6 address, and the page would then not load at all.
  const sources = hosts.flatMap((host) =>
    /^[\w.-]+(:\d+)?$/.test(host) ? paths.map((path) => host + path) : "'self'",
  )
  return [
    `connect-src ${[...new Set(sources), ...(isDev ? ['ws:'] : [])].join(' ')}`,
    `script-src 'self' 'unsafe-inline'${isDev ? " 'unsafe-eval'" : ''}`,
    "frame-src 'none'",
    "form-action 'none'",
    "frame-ancestors 'self'",
    "base-uri 'none'",
    "object-src 'none'",
  ].join('; ')
}

/** An empty frame, the same for everyone: the page then asks the API for a draft, which checks who is asking. */
export function sendPreviewPage(
  request: IncomingMessage,
  response: ServerResponse,
  site: NextSite,
  page: PageRequest,
) {
  const hosts = [request.headers.host ?? '', new URL(page.publicUrl).host]
  response.setHeaders(
    new Map([
      ['cache-control', 'private, no-store'],
      ['content-security-policy', policyFor(hosts, site.dev)],
      ['referrer-policy', 'same-origin'],
      ['x-content-type-options', 'nosniff'],
      ['x-robots-tag', 'noindex, nofollow'],
    ]),
  )
  const draw = () => site.passThrough(request, response, request.url ?? '', { ...page, isPreview: true })
  return queued(draw).catch((error: unknown) => {
    if (!(error instanceof BusyError)) throw error
    sendText(response, 503, error.message, { 'retry-after': '2' })
  })
}
