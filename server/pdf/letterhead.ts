import type { Logger } from 'pino'
import { defaultImageQuality } from '#core/images.ts'
import type { Brand, Region } from '#core/model/site.ts'
import type { OptimiseImage } from '#server/media/image-optimiser.ts'
import { BusyError } from '#server/platform/work-queue.ts'
import type { SiteContent } from '#server/versions/live-content.ts'

/** What every PDF shows of the brand. It is plain data, since it crosses to the worker. */
export interface Letterhead {
  language: string
  name: string
  colors: Brand['colors']
  supportEmail: string
  seller: string
  /** `src` is a PNG `data:` address. Without it the name is printed. */
  logo?: { src: string; aspectRatio: number }
  paper: 'A4' | 'LETTER'
}

export async function letterheadFor(
  { site: { brand }, language }: SiteContent,
  region: Region,
  { optimise, log }: { optimise: OptimiseImage; log: Logger },
): Promise<Letterhead> {
  const png = await optimise({
    src: brand.logo.src,
    width: 512,
    quality: defaultImageQuality,
    format: 'png',
  }).catch((error: unknown) => {
    if (error instanceof BusyError) throw error
    log.warn({ err: error }, 'The logo could not be drawn, so PDFs show the brand name')
    return undefined
  })
  return {
    language,
    name: brand.name,
    colors: brand.colors,
    supportEmail: brand.supportEmail,
    seller: region.seller.name,
    logo: png && {
      src: `data:image/png;base64,${png.bytes.toString('base64')}`,
      aspectRatio: brand.logo.width / brand.logo.height,
    },
    paper: region.countries.includes('US') ? 'LETTER' : 'A4',
  }
}
