import { quoted } from '../content/names.ts'
import { error, type Check } from './check.ts'
import { shownLanguages, wordingField, wordingsOf } from './wordings.ts'

export const links: Check = function* (subject) {
  const languages = shownLanguages(subject)
  for (const { entry, field } of subject.uses.texts) {
    for (const [, wording] of wordingsOf(entry, field, languages)) {
      for (const link of wording.unsafeLinks) {
        const sentence = `${entry.nameOf(field)} links to ${quoted(link)}, but a link must start with https://, http://, mailto: or /.`
        yield error(entry, wordingField(field, wording), sentence)
      }
    }
  }
}
