import { hasAsset, imageFileOf } from '../content/assets.ts'
import { firstIn } from '../content/languages.ts'
import { error, type Check } from './check.ts'
import { sourceChain } from './wordings.ts'

export const pictures: Check = function* (subject) {
  const chain = sourceChain(subject)
  for (const { picture, needsAlt } of subject.uses.pictures) {
    if (!hasAsset(picture)) yield error(picture, '', `${picture.name} is missing.`)
    else if (!imageFileOf(picture))
      yield error(picture, '', `${picture.name} must be a PNG, JPEG, WebP, AVIF, GIF or SVG file.`)
    else if (needsAlt && !firstIn(picture.wordings('alt'), chain)) {
      yield error(
        picture,
        'alt',
        `${picture.name} needs a description for people who cannot see it, or to be marked as only decoration.`,
      )
    }
  }
}
