import type { HttpBindings } from '@hono/node-server'
import { Hono } from 'hono'
import Negotiator from 'negotiator'
import type { Logger } from 'pino'
import { allLegalKinds, type LegalText, type Region } from '#core/model/site.ts'
import { regionForCountry } from '#core/regions.ts'
import { withdrawalDays } from '#core/selling-rules/rules.ts'
import { createByteCache } from '#server/media/byte-cache.ts'
import { fileResponse, refusal } from '#server/media/file-response.ts'
import type { OptimiseImage } from '#server/media/image-optimiser.ts'
import { publishedFile } from '#server/media/media-routes.ts'
import { letterheadFor } from '#server/pdf/letterhead.ts'
import type { PdfRenderer } from '#server/pdf/pdf-renderer.ts'
import { countryOf, type CountrySettings } from '#server/platform/country.ts'
import type { Settings } from '#server/platform/settings.ts'
import type { LiveContent, Media, SiteContent } from '#server/versions/live-content.ts'
import { fillLegalText } from './fill-legal-text.ts'

interface LegalOptions {
  content: LiveContent
  settings: CountrySettings & Pick<Settings, 'publicUrl'>
  log: Logger
  optimise: OptimiseImage
  pdfs: PdfRenderer
}

const baseOf = (language: string) => language.toLowerCase().split('-')[0]

function siteInLanguage(content: LiveContent, asked: string | undefined, accepted = ''): SiteContent {
  const wishes = new Negotiator({ headers: { 'accept-language': accepted } }).languages().slice(0, 10)
  const offered = (wish: string) => baseOf(content.site(wish).language) === baseOf(wish)
  return content.site([...(asked ? [asked] : []), ...wishes].find(offered))
}

export function legalRoutes({ content, settings, log, optimise, pdfs }: LegalOptions) {
  const cached = createByteCache(16 * 2 ** 20)

  async function render(live: SiteContent, region: Region, text: LegalText): Promise<Media> {
    const bytes = await pdfs.render('legal', {
      letterhead: await letterheadFor(live, region, { optimise, log }),
      ...fillLegalText(text, live.site.brand, region, settings.publicUrl),
    })
    return { contentType: 'application/pdf', bytes }
  }

  return new Hono<{ Bindings: Partial<HttpBindings> }>().get('/legal/:file', async (c) => {
    const kind = allLegalKinds.find((each) => c.req.param('file') === `${each}.pdf`)
    const live = siteInLanguage(content, c.req.query('language'), c.req.header('accept-language'))
    const country = countryOf(settings, (name) => c.req.header(name), c.env?.incoming?.socket.remoteAddress)
    const region = regionForCountry(live.site.regions, country)
    const text = kind && live.siteServer.legal[region.code]?.[kind]
    const isVoid = kind === 'withdrawal' && withdrawalDays(region) === 0
    if (!text || isVoid) throw refusal(404, 'No such legal document has been published.')

    const key = [live.version, live.language, region.code, kind].join('.')
    // It differs by country, which a shared cache may not see, and a correction must show at once.
    const headers = { 'cache-control': 'private, no-cache', etag: `W/"${key}"` }
    if (c.req.header('if-none-match') === headers.etag) return c.body(null, 304, headers)

    const pdf = text.file
      ? await publishedFile(content, text.file)
      : await cached(key, () => render(live, region, text))
    return fileResponse(pdf, { ...headers, 'content-disposition': `inline; filename="${kind}.pdf"` })
  })
}
