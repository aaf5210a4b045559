import { warning, type Check } from './check.ts'
import { shownLanguages, wordingField, wordingsOf } from './wordings.ts'

const saysNothing = /^(.{1,80}\.(png|jpe?g|webp|avif|gif|svg)|(img|dsc|image|picture|photo)[ _-]?\d*)$/i

/** `pictures` refuses a missing description and `contrast` a faint colour. This finds a description in name only. */
export const accessible: Check = function* (subject) {
  const languages = shownLanguages(subject)
  for (const { picture, needsAlt } of subject.uses.pictures) {
    for (const [, wording] of needsAlt ? wordingsOf(picture, 'alt', languages) : []) {
      if (!saysNothing.test(wording.plain.trim())) continue
      const sentence = `The description of ${picture.name} does not say what it shows to someone who cannot see it.`
      yield warning(picture, wordingField('alt', wording), sentence)
    }
  }
}
