import { rulesOf } from '../compile/region.ts'
import type { Entry } from '../content/entry.ts'
import { firstIn } from '../content/languages.ts'
import { quoted } from '../content/names.ts'
import type { LegalKind } from '../model/site.ts'
import type { SellingRule } from '../selling-rules/rules.ts'
import { error, warning, type Finding, type SiteSubject, type Subject } from './check.ts'
import { languageName, shownLanguages, sourceChain, wordingField, wordingsOf } from './wordings.ts'

// What the selling rules ask of the regions that have opted into them.

export const regionsUnder = ({ library }: Subject, rule: SellingRule): Entry[] =>
  library.ofType('region').filter((region) => rulesOf(region).includes(rule))

export function* legalTextFindings(
  { siteServer }: SiteSubject,
  region: Entry,
  kind: LegalKind,
  title: string,
): Iterable<Finding> {
  if (siteServer.legal[region.string('code') ?? '']?.[kind]) return
  yield error(
    region,
    'sellingRules',
    `${region.name} needs a published legal text of the kind ${quoted(title)}.`,
  )
}

/** `details` maps each field of the seller to its name in a sentence. */
export function* sellerFindings(
  subject: Subject,
  region: Entry,
  details: Record<string, string>,
): Iterable<Finding> {
  const seller = region.object('seller')
  for (const [field, name] of Object.entries(details)) {
    if (seller.string(field) ?? firstIn(seller.wordings(field), sourceChain(subject))) continue
    yield error(seller, field, `The selling rules of ${region.name} need the seller's ${name}.`)
  }
}

export function* missingTextFindings(subject: Subject, region: Entry, key: string): Iterable<Finding> {
  const entry = subject.surroundings.strings.get(key)
  if (entry && firstIn(entry.wordings('text'), sourceChain(subject))) return
  yield error(
    region,
    'sellingRules',
    `The selling rules of ${region.name} need the interface text ${quoted(key)}.`,
  )
}

const comparable = (label: string) => label.normalize('NFC').trim().toLowerCase()

/** An interface text whose words are prescribed, by language. `mustBeListed` warns of any other language. */
export function* labelFindings(
  subject: Subject,
  region: Entry,
  key: string,
  approved: Record<string, string[] | undefined>,
  mustBeListed = false,
): Iterable<Finding> {
  yield* missingTextFindings(subject, region, key)
  const entry = subject.surroundings.strings.get(key)
  if (!entry) return
  for (const [language, wording] of wordingsOf(entry, 'text', shownLanguages(subject))) {
    const labels = approved[language.split('-')[0] ?? language]
    const field = wordingField('text', wording)
    const text = `The ${languageName(language)} interface text ${quoted(key)}`
    if (!labels) {
      if (mustBeListed) yield warning(entry, field, `${text} has no approved wording to be checked against.`)
    } else if (!labels.some((label) => comparable(label) === comparable(wording.plain))) {
      yield error(entry, field, `${text} must read ${labels.map((label) => quoted(label)).join(' or ')}.`)
    }
  }
}
