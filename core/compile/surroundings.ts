import { remember, type Entry } from '../content/entry.ts'
import { isLanguageCode } from '../content/ids.ts'
import { lastResortLanguage } from '../content/languages.ts'
import { Library } from '../content/library.ts'
import { compareText } from '../content/raw.ts'
import type { Reader } from '../content/reader.ts'
import { createTranslator, type Translate } from '../translate.ts'
import { stringEntriesOf, stringsIn, type StringEntries } from './strings.ts'
import type { Voice } from './terms.ts'

/** What the site and every funnel share in one compile. */
export interface Surroundings {
  library: Library
  strings: StringEntries
  /** The site's, with its default first. */
  languages: [string, ...string[]]
  /** Which funnel answers at each address, present or former. */
  addresses: Map<string, Entry>
  voiceOf(read: Reader): Voice
}

export function languageCodeOf(language: Entry | undefined): string | undefined {
  const code = language?.string('code')
  return code && isLanguageCode(code) ? code : undefined
}

function siteLanguages(library: Library): Surroundings['languages'] {
  const codes = library.ofType('language').flatMap((language) => languageCodeOf(language) ?? [])
  const chosen = library.target(library.singleton('siteSettings').object('defaultLanguage'))
  const first = languageCodeOf(chosen) ?? lastResortLanguage
  return [first, ...new Set(codes.filter((code) => code !== first).sort(compareText))]
}

/** The oldest funnel keeps a contested address, so a copy never takes a live funnel down. */
function addressesOf(library: Library): Map<string, Entry> {
  const created = (funnel: Entry) => funnel.string('_createdAt') ?? ''
  const funnels = library.ofType('funnel').toSorted((a, b) => compareText(created(a), created(b)))
  const addresses = new Map<string, Entry>()
  for (const funnel of funnels) remember(addresses, funnel.string('funnelId') ?? '', () => funnel)
  for (const funnel of funnels)
    for (const id of funnel.strings('formerIds')) remember(addresses, id, () => funnel)
  return addresses
}

/** Funnels ask for the same few sentences over and over. */
function remembering(translate: Translate): Translate {
  const said = new Map<string, string>()
  return (key, values) => remember(said, key + JSON.stringify(values), () => translate(key, values))
}

export function surroundingsOf(documents: unknown[]): Surroundings {
  const library = new Library(documents)
  const strings = stringEntriesOf(library)
  const voices = new Map<string, Voice>()
  return {
    library,
    strings,
    languages: siteLanguages(library),
    addresses: addressesOf(library),
    voiceOf: ({ language, chain }) =>
      remember(voices, chain.join(), () => ({
        language,
        t: remembering(createTranslator(language, stringsIn(strings, chain))),
      })),
  }
}
