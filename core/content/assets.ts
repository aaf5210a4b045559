import type { Image } from '../model/copy.ts'
import type { Entry } from './entry.ts'

const assetId = (holder: Entry) => holder.object('asset').string('_ref') ?? ''

export function imageFileOf(picture: Entry): Omit<Image, 'alt'> | undefined {
  const [, hash, width, height, extension] =
    /^image-([\da-f]{40})-([1-9]\d{0,4})x([1-9]\d{0,4})-(png|jpe?g|webp|gif|svg|avif)$/.exec(
      assetId(picture),
    ) ?? []
  if (!hash) return undefined
  return {
    src: `/media/${hash}-${width}x${height}.${extension}`,
    width: Number(width),
    height: Number(height),
  }
}

export function pdfPathOf(file: Entry): string | undefined {
  const hash = /^file-([\da-f]{40})-pdf$/.exec(assetId(file))?.[1]
  return hash && `/media/${hash}.pdf`
}

export const hasAsset = (holder: Entry): boolean => assetId(holder) !== ''
