import type { Image } from './model/copy.ts'

/** The only widths the server makes, so that nobody can fill its cache by asking for every size. */
export const imageWidths = [
  32, 48, 64, 96, 128, 180, 256, 384, 512, 640, 828, 1080, 1200, 1600, 2048,
] as const
export const defaultImageQuality = 75

type Source = Pick<Image, 'src' | 'width'>

export const widestImage = Math.max(...imageWidths)
/** An SVG needs no resizing, and a draft's picture in a preview is not among the published media. */
const isLeftAlone = ({ src }: Source) => src.endsWith('.svg') || !src.startsWith('/media/')
export const widthToCover = (width: number) => imageWidths.find((each) => each >= width) ?? widestImage
const resized = (image: Source, width: number) =>
  `/image?url=${encodeURIComponent(image.src)}&width=${widthToCover(width)}`

/** The picture at `width` pixels or the next size up. An SVG is left alone. */
export const imageUrl = (image: Source, width: number): string =>
  isLeftAlone(image) ? image.src : resized(image, Math.min(width, image.width))

/** For share cards, icons and mails, whose readers know neither SVG nor WebP. */
export const pngUrl = (image: Source, width: number): string => `${resized(image, width)}&format=png`

/** Every size up to the picture's own. Undefined for an SVG. */
export function imageSrcSet(image: Source): string | undefined {
  if (isLeftAlone(image)) return undefined
  return imageWidths
    .filter((width) => width <= widthToCover(image.width))
    .map((width) => `${resized(image, width)} ${Math.min(width, image.width)}w`)
    .join(', ')
}
