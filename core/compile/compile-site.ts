import { runChecks, siteChecks } from '../checks/checks.ts'
import { readerFor, type Reader } from '../content/reader.ts'
import { noUses } from '../content/uses.ts'
import type { CompiledSite, Outcome } from '../model/compiled.ts'
import { readSiteServer } from './site-server.ts'
import { readSite } from './site.ts'
import type { Surroundings } from './surroundings.ts'

export function compileSite(surroundings: Surroundings): Outcome<CompiledSite> {
  const { library, languages, strings } = surroundings
  const [defaultLanguage, ...otherLanguages] = languages
  const partsBy = (read: Reader) => ({
    site: readSite(read, library, strings),
    siteServer: readSiteServer(read, library),
  })

  const uses = noUses()
  const parts = partsBy(readerFor(library, defaultLanguage, defaultLanguage, uses))
  const problems = runChecks(siteChecks, { ...parts, surroundings, library, languages, uses })
  if (problems.some(({ severity }) => severity === 'error')) return { problems }

  const translated = otherLanguages.map(
    (language) => [language, partsBy(readerFor(library, language, defaultLanguage))] as const,
  )
  return {
    problems,
    compiled: { languages, parts: Object.fromEntries([[defaultLanguage, parts], ...translated]) },
  }
}
