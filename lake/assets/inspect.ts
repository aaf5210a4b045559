import sharp from 'sharp'
import { invalid, LakeError, messageOf, tooLarge } from '../errors.ts'
import { limits } from '../limits.ts'
import { checkSvg } from './svg.ts'

export interface Inspected {
  extension: string
  mimeType: string
  /** What follows the hash in the asset's id and address. */
  sizeSuffix: string
  metadata?: object
}

// The kind of a file is read from its first bytes, never from its name or the type the sender claims.
const imageFormats = [
  { extension: 'png', mimeType: 'image/png', start: /^\x89PNG/ },
  { extension: 'jpg', mimeType: 'image/jpeg', start: /^\xff\xd8\xff/ },
  { extension: 'gif', mimeType: 'image/gif', start: /^GIF8/ },
  { extension: 'webp', mimeType: 'image/webp', start: /^RIFF.{4}WEBP/s },
  { extension: 'avif', mimeType: 'image/avif', start: /^.{4}ftypavi[fs]/s },
  { extension: 'svg', mimeType: 'image/svg+xml', start: /^(\xef\xbb\xbf)?\s*</ },
]

const startOf = (bytes: Buffer) => bytes.toString('latin1', 0, 256)
const unsupported = (description: string) => new LakeError(415, 'unsupportedMediaType', description)

export const openImage = (bytes: Buffer) =>
  sharp(bytes, { autoOrient: true, limitInputPixels: limits.imagePixels }).timeout({
    seconds: limits.imageSeconds,
  })

/** Making the placeholder decodes the whole image, which also finds a damaged one. */
async function readPreview(bytes: Buffer, hasAlpha: boolean) {
  const placeholder = await openImage(bytes).resize(20, 20, { fit: 'inside' }).png().toBuffer()
  return {
    isOpaque: !hasAlpha || (await sharp(placeholder).stats()).isOpaque,
    lqip: `data:image/png;base64,${placeholder.toString('base64')}`,
  }
}

async function readMetadata(bytes: Buffer, withPreview: boolean) {
  const { autoOrient, hasAlpha } = await sharp(bytes, { limitInputPixels: false }).metadata()
  const { width, height } = autoOrient
  if (width * height > limits.imagePixels) {
    throw tooLarge(`The image is ${width} × ${height}; the limit is ${limits.imagePixels / 1e6} megapixels.`)
  }
  return {
    _type: 'sanity.imageMetadata',
    dimensions: { _type: 'sanity.imageDimensions', width, height, aspectRatio: width / height },
    hasAlpha,
    ...(withPreview && (await readPreview(bytes, hasAlpha))),
  }
}

export async function inspectImage(bytes: Buffer, { withPreview = true } = {}): Promise<Inspected> {
  const format = imageFormats.find(({ start }) => start.test(startOf(bytes)))
  if (!format) throw unsupported('The file is not a PNG, JPEG, GIF, WebP, AVIF or SVG image.')
  if (format.extension === 'svg') checkSvg(bytes)
  const metadata = await readMetadata(bytes, withPreview).catch((error: unknown) => {
    throw error instanceof LakeError ? error : invalid(`The image cannot be read: ${messageOf(error)}`)
  })
  const { width, height } = metadata.dimensions
  return {
    extension: format.extension,
    mimeType: format.mimeType,
    sizeSuffix: `-${width}x${height}`,
    metadata,
  }
}

export function inspectFile(bytes: Buffer): Inspected {
  if (!startOf(bytes).startsWith('%PDF-')) throw unsupported('The file is not a PDF.')
  return { extension: 'pdf', mimeType: 'application/pdf', sizeSuffix: '' }
}
