import { z } from 'zod'
import { invalid } from '../errors.ts'
import { limits } from '../limits.ts'
import { openImage } from './inspect.ts'

export interface AssetContent {
  bytes: Buffer
  mimeType: string
}

const side = z.coerce.number().min(1).max(100_000).optional()

/** The part of Sanity's image address parameters that the Studio and its URL builder commonly use. */
export const transformSchema = z.object({
  w: side,
  h: side,
  'max-w': side,
  'max-h': side,
  dpr: z.coerce.number().min(0.1).max(5).optional(),
  rect: z
    .string()
    .regex(/^\d{1,6}(,\d{1,6}){3}$/, 'Give left,top,width,height in pixels.')
    .optional(),
  fit: z.enum(['clip', 'crop', 'fill', 'fillmax', 'max', 'scale', 'min']).optional(),
  fm: z.enum(['jpg', 'pjpg', 'png', 'webp']).optional(),
  q: z.coerce.number().int().min(1).max(100).optional(),
})
export type Transform = z.output<typeof transformSchema>

const fits = {
  clip: 'inside',
  max: 'inside',
  crop: 'cover',
  min: 'cover',
  fill: 'contain',
  fillmax: 'contain',
  scale: 'fill',
} as const

/** A drawing scales by itself, so it is turned into pixels only when a format is asked for. */
export const changesImage = (transform: Transform, mimeType: string) =>
  mimeType === 'image/svg+xml' ? Boolean(transform.fm) : Object.keys(transform).length > 0

function regionOf(rect: string | undefined, whole: { width: number; height: number }) {
  const [left = 0, top = 0, width = whole.width, height = whole.height] = rect?.split(',').map(Number) ?? []
  const region = {
    left,
    top,
    width: Math.min(width, whole.width - left),
    height: Math.min(height, whole.height - top),
  }
  if (region.width < 1 || region.height < 1) throw invalid('The rect lies outside the image.')
  return region
}

export async function transformImage(source: AssetContent, transform: Transform): Promise<AssetContent> {
  const { dpr = 1, fit = 'clip', q: quality = 80 } = transform
  const image = openImage(source.bytes)
  const region = regionOf(transform.rect, (await image.metadata()).autoOrient)
  if (transform.rect) image.extract(region)

  const [width, height] = [transform.w ?? transform['max-w'], transform.h ?? transform['max-h']]
  const pixels = (length = Infinity) => Math.min(Math.ceil(length * dpr), limits.transformSide)
  image.resize(pixels(width), pixels(height), {
    fit: width && height ? fits[fit] : 'inside',
    withoutEnlargement: ['max', 'fillmax', 'min'].includes(fit) || !(transform.w ?? transform.h),
    background: '#ffffff00',
  })

  const asked = transform.fm?.replace(/p?jpg/, 'jpeg') ?? source.mimeType.replace('image/', '')
  const format = asked === 'jpeg' || asked === 'png' ? asked : 'webp'
  if (format === 'jpeg') image.flatten({ background: '#ffffff' })
  return {
    bytes: await image.toFormat(format, format === 'png' ? {} : { quality }).toBuffer(),
    mimeType: `image/${format}`,
  }
}
