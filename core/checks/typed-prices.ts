import { quoted } from '../content/names.ts'
import type { Finding, FunnelSubject, warning } from './check.ts'
import { shownLanguages, wordingField, wordingsOf } from './wordings.ts'

const sellingTypes = ['paywall', 'tariffSet', 'offer']
const number = String.raw`\d(?:[\d.,]{0,12}\d)?`

export const typedPrice = new RegExp(
  String.raw`\p{Sc}\s?${number}|${number}\s?(?:\p{Sc}|円|원|zł|(?:USD|EUR|BRL|JPY|KRW|PLN)\b)`,
  'u',
)

/** Figures that an editor typed on the pages that sell. They do not follow the tariff, and have no terms beside them. */
export function* typedFigureFindings(
  subject: FunnelSubject,
  pattern: RegExp,
  report: typeof warning,
  why: string,
): Iterable<Finding> {
  const languages = shownLanguages(subject)
  for (const { entry, field } of subject.uses.texts) {
    if (!sellingTypes.includes(entry.document.type)) continue
    for (const [, wording] of wordingsOf(entry, field, languages)) {
      const [figure] = pattern.exec(wording.plain) ?? []
      if (figure)
        yield report(
          entry,
          wordingField(field, wording),
          `${entry.nameOf(field)} says ${quoted(figure)}. ${why}`,
        )
    }
  }
}
