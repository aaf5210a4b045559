import { Hono } from 'hono'
import { HTTPException } from 'hono/http-exception'
import type { Logger } from 'pino'
import { legalRoutes } from '#server/legal/legal-routes.ts'
import type { PdfRenderer } from '#server/pdf/pdf-renderer.ts'
import type { CountrySettings } from '#server/platform/country.ts'
import type { Settings } from '#server/platform/settings.ts'
import { BusyError } from '#server/platform/work-queue.ts'
import type { LiveContent } from '#server/versions/live-content.ts'
import { addressRoutes } from './address-routes.ts'
import type { OptimiseImage } from './image-optimiser.ts'
import { imageRoutes } from './image-routes.ts'
import { mediaRoutes } from './media-routes.ts'

interface SiteFilesOptions {
  content: LiveContent
  settings: CountrySettings & Pick<Settings, 'publicUrl'>
  log: Logger
  optimise: OptimiseImage
  pdfs: PdfRenderer
}

/** `/media/*`, `/image`, `/address.svg` and `/legal/*.pdf`. Nothing heavy is loaded until one is asked for. */
export function createSiteFiles({ content, settings, log, optimise, pdfs }: SiteFilesOptions) {
  return new Hono()
    .route('/', mediaRoutes(content))
    .route('/', imageRoutes(optimise))
    .route('/', addressRoutes(content))
    .route('/', legalRoutes({ content, settings, log, optimise, pdfs }))
    .onError((error, c) => {
      c.header('cache-control', 'no-store')
      if (error instanceof HTTPException) return c.text(error.message, error.status)
      if (error instanceof BusyError) return c.text(error.message, 503, { 'retry-after': '2' })
      log.error({ err: error, path: c.req.path }, 'A file could not be served')
      return c.text('The file could not be made. Try again in a moment.', 500)
    })
}
