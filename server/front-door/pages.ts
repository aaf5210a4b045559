import { randomUUID } from 'node:crypto'
import type { IncomingMessage, ServerResponse } from 'node:http'
import { parseCookie } from 'cookie'
import { LRUCache } from 'lru-cache'
import Negotiator from 'negotiator'
import type { PageRequest } from '#core/page-request.ts'
import { previewPath } from '#core/preview/address.ts'
import { regionByCode } from '#core/regions.ts'
import type { Experiments } from '../experiments/experiments.ts'
import { countryOf } from '../platform/country.ts'
import type { Settings } from '../platform/settings.ts'
import type { Versions } from '../versions/versions.ts'
import { assignArms } from './assign-arms.ts'
import { attributionCookieFor } from './attribution-cookie.ts'
import { withLandingOf } from './choose-landing.ts'
import { choosePage, type PageQuery } from './choose-page.ts'
import type { NextSite } from './next-site.ts'
import { precompress, sendPrecompressed, sendText, sizeOf, type Precompressed } from './precompressed.ts'
import { sendPreviewPage } from './preview-page.ts'

const visitorCookieSeconds = 365 * 24 * 60 * 60

const pageHeaders = {
  'content-type': 'text/html; charset=utf-8',
  // A shared cache must not keep it: the same address is another page after a publish, or in another country.
  'cache-control': 'private, no-cache',
  'content-security-policy': "frame-ancestors 'self'; base-uri 'none'; object-src 'none'",
  'referrer-policy': 'strict-origin',
  'x-content-type-options': 'nosniff',
}

interface Options {
  settings: Settings
  versions: Versions
  experiments: Experiments
  site: NextSite
  ownOrigin(): string
}

/** Serves visitors' pages from memory, asking Next to draw each one once. */
export function pagesHandler({ settings, versions, experiments, site, ownOrigin }: Options) {
  const pages = new LRUCache<
    string,
    { ok: boolean; body: Precompressed },
    { route: string; page: PageRequest }
  >({
    maxSize: 64 * 1024 * 1024,
    sizeCalculation: ({ body }) => sizeOf(body),
    ignoreFetchAbort: true,
    async fetchMethod(_key, _stale, { context }) {
      const { ok, html } = await site.render(context.route, context.page)
      return { ok, body: await precompress(html) }
    },
  })
  const { publicUrl, mode, apiKey, passwordMinLength } = settings
  const cookieRules = `Path=/; Max-Age=${visitorCookieSeconds}; SameSite=Lax${publicUrl.startsWith('https:') ? '; Secure' : ''}`

  return async (request: IncomingMessage, response: ServerResponse, pathname: string, search: string) => {
    if (request.method !== 'GET' && request.method !== 'HEAD') {
      return sendText(response, 405, 'Pages answer GET and HEAD.', { allow: 'GET, HEAD' })
    }
    const cookies = parseCookie(request.headers.cookie ?? '')
    const query: PageQuery = {
      host: request.headers.host ?? '',
      pathname,
      search,
      country: countryOf(settings, (name) => request.headers[name]?.toString(), request.socket.remoteAddress),
      wantedLanguages: [cookies.language, ...new Negotiator(request).languages().slice(0, 10)],
    }
    const live = versions.live()
    const choice = choosePage(query, live)
    if (!choice) return sendText(response, 503, 'Nothing is published yet. The Studio at /studio says why.')
    // Not permanent: browsers would remember it, and the old id may be given to another funnel.
    if ('redirect' in choice) return void response.writeHead(307, { location: choice.redirect }).end()

    const { route } = choice
    const visitorId = /^[\w-]{1,64}$/.exec(cookies.VISITOR_ID ?? '')?.[0] ?? randomUUID()
    const assigned = await assignArms(
      choice.page,
      { headers: request.headers, query, visitorId, cookieRules },
      live,
      experiments,
    )
    const chosen = await withLandingOf(assigned.page, search, versions)
    const page: PageRequest = {
      ...chosen,
      contentOrigin: ownOrigin(),
      publicUrl,
      mode,
      apiKey,
      passwordMinLength,
    }
    if (pathname === previewPath) return sendPreviewPage(request, response, site, page)

    if (visitorId !== cookies.VISITOR_ID)
      response.setHeader('set-cookie', `VISITOR_ID=${visitorId}; ${cookieRules}`)
    if (assigned.cookie) response.appendHeader('set-cookie', assigned.cookie)
    const region = regionByCode(versions.live().site().site.regions, chosen.regionCode)
    const attribution = attributionCookieFor(request, search, region)
    if (attribution) response.appendHeader('set-cookie', `${attribution}; ${cookieRules}`)
    if (site.dev) return site.passThrough(request, response, route + search, page)

    const key = route + JSON.stringify(chosen)
    const { ok, body } = await pages.forceFetch(key, { context: { route, page } })
    if (!ok) pages.delete(key)
    sendPrecompressed(request, response, ok ? choice.status : 500, body, pageHeaders)
  }
}
