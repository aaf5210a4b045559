import { firstIn } from '../content/languages.ts'
import { error, type Check } from './check.ts'
import { languageName, sourceChain } from './wordings.ts'

export const requiredText: Check = function* (subject) {
  const chain = sourceChain(subject)
  for (const { entry, field, isRequired } of subject.uses.texts) {
    if (!isRequired || firstIn(entry.wordings(field), chain)) continue
    yield error(
      entry,
      field,
      `${entry.nameOf(field)} is empty in ${languageName(subject.languages[0])}, the default language.`,
    )
  }
}
