import { imageSrcSet, imageUrl } from '#core/images.ts'
import type { Image } from '#core/model/copy.ts'

interface Props {
  image: Image
  /** The widest it is shown, in CSS pixels. */
  width: number
  className?: string
  /** For a picture below the first screen. */
  lazy?: boolean
}

export const pictureSource = (image: Image, width: number) => ({
  sizes: `min(100vw, ${width}px)`,
  srcSet: imageSrcSet(image),
  src: imageUrl(image, width),
})

export function Picture({ image, width, className, lazy }: Props) {
  return (
    <img
      className={className}
      alt={image.alt}
      width={width}
      height={Math.round((width * image.height) / image.width)}
      loading={lazy ? 'lazy' : undefined}
      {...pictureSource(image, width)}
    />
  )
}
