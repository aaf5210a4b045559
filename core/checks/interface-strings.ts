import { pluralSuffix } from '../compile/strings.ts'
import { compiledStrings } from '../compile/terms.ts'
import { firstIn, lastResortLanguage } from '../content/languages.ts'
import { textLimits } from '../content/limits.ts'
import { quoted } from '../content/names.ts'
import { placeholderList } from '../content/uses.ts'
import { placeholdersIn } from '../placeholders.ts'
import { error, type Check, type FunnelSubject, type SiteSubject } from './check.ts'
import { placeholderFindings } from './placeholders.ts'
import { untranslated } from './translations.ts'
import { shownLanguages, sourceChain, wordingsOf } from './wordings.ts'

const nameOf = (key: string) => () => `the interface text ${quoted(key)}`
const otherForm = (key: string) => key.replace(pluralSuffix, '_other')
/** "A month" needs no number, so a form other than `_other` may leave it out. */
const keptIn = (key: string, names: string[]) =>
  names.filter((name) => name !== 'count' || key === otherForm(key))

/** A text may use the placeholders of its English, which is what the code was written against. */
export const interfaceStrings: Check<SiteSubject> = function* (subject) {
  const { strings } = subject.surroundings
  const languages = shownLanguages(subject)
  const chain = sourceChain(subject)
  const missingTranslations = untranslated(subject.languages)
  const namesIn = (key: string) =>
    placeholdersIn(strings.get(key)?.wordings('text').get(lastResortLanguage)?.plain ?? '')

  for (const [key, entry] of strings) {
    const name = nameOf(key)
    if (key === otherForm(key)) {
      if (!firstIn(entry.wordings('text'), chain)) yield error(entry, 'text', `${name()} is empty.`)
      yield* missingTranslations(entry, 'text', name)
    }
    if ([...wordingsOf(entry, 'text', languages)].some(([, { plain }]) => plain.length > textLimits.text)) {
      yield error(entry, 'text', `${name()} is longer than the limit of ${textLimits.text} characters.`)
    }
    const allowed = placeholderList([
      ...new Set([...namesIn(key), ...namesIn(otherForm(key)), 'brand', 'app']),
    ])
    yield* placeholderFindings(entry, 'text', languages, { allowed, kept: keptIn(key, namesIn(key)), name })
  }
}

/** Renewal terms are written from these, so no edit may lose the price or the period. */
export const renewalTerms: Check<FunnelSubject> = function* (subject) {
  const { strings } = subject.surroundings
  const languages = shownLanguages(subject)
  for (const [wanted, names] of Object.entries(compiledStrings)) {
    const main = strings.get(wanted)
    if (!main || !firstIn(main.wordings('text'), sourceChain(subject))) {
      yield error(
        main ?? subject.funnel,
        main ? 'text' : '',
        `${nameOf(wanted)()} is missing, and funnels cannot do without it.`,
      )
    }
    const forms = ['_zero', '_one', '_two', '_few', '_many', '_other'].map((form) =>
      wanted.replace(pluralSuffix, form),
    )
    for (const key of new Set(forms)) {
      const entry = strings.get(key)
      if (!entry) continue
      yield* placeholderFindings(entry, 'text', languages, {
        allowed: placeholderList(names),
        kept: keptIn(key, names),
        name: nameOf(key),
      })
    }
  }
}
