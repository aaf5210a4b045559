import type { Entry } from '../content/entry.ts'
import { quoted } from '../content/names.ts'
import { error, repeats, type Finding } from './check.ts'

const countryNames = new Intl.DisplayNames('en', { type: 'region', fallback: 'none' })

/** Intl also names UK and EU, which no visitor's country is ever given as. */
export const isCountry = (code: string) =>
  /^[A-Z]{2}$/.test(code) && !['UK', 'EU', 'EZ', 'UN', 'ZZ'].includes(code) && countryNames.of(code)

/** Every code is a country, and no two of these entries list the same one. */
export function* countryFindings(entries: Entry[]): Iterable<Finding> {
  const listed = entries.flatMap((entry) =>
    entry.strings('countries').map((code) => ({ entry, code: code.toUpperCase() })),
  )
  for (const { entry, code } of listed.filter((each) => !isCountry(each.code))) {
    yield error(
      entry,
      'countries',
      `${entry.name} lists ${quoted(code)}, which is not a two-letter country code such as US or GB.`,
    )
  }
  for (const [{ entry, code }, earlier] of repeats(listed, (each) => each.code)) {
    if (entry !== earlier.entry)
      yield error(
        entry,
        'countries',
        `${entry.name} lists ${quoted(code)}, and so does ${earlier.entry.name}.`,
      )
  }
}
