import { languageCodeOf } from '../compile/surroundings.ts'
import { listLimits } from '../content/limits.ts'
import { error, repeats, type Check, type SiteSubject } from './check.ts'

export const languages: Check<SiteSubject> = function* ({ library }) {
  const all = library.ofType('language')
  for (const language of all.filter((each) => !languageCodeOf(each))) {
    yield error(language, 'code', `${language.name} needs a code such as de or pt-BR.`)
  }
  for (const [language, earlier] of repeats(all, (each) => each.string('code'))) {
    yield error(language, 'code', `${language.name} has the same code as ${earlier.name}.`)
  }
  const surplus = all[listLimits.languages]
  if (surplus)
    yield error(
      surplus,
      '',
      `The site has ${all.length} languages, and the limit is ${listLimits.languages}.`,
    )
}
