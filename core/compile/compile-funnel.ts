import { funnelChecks, runChecks } from '../checks/checks.ts'
import type { Entry } from '../content/entry.ts'
import { readerFor, type Reader } from '../content/reader.ts'
import { noUses } from '../content/uses.ts'
import type { CompiledFunnel, Outcome } from '../model/compiled.ts'
import type { Patch } from '../patches/patch.ts'
import { resolveFunnel, type Resolved } from '../patches/resolve.ts'
import { slotsOf } from '../quiz/conditions.ts'
import { placeholdersBy, readOutline } from './outline.ts'
import { present } from './present.ts'
import { readPriceList } from './price-list.ts'
import { readQuiz } from './quiz.ts'
import { rulesOf } from './region.ts'
import { ruledTermsOf } from './ruled-terms.ts'
import { readSale } from './sale.ts'
import { languageCodeOf, type Surroundings } from './surroundings.ts'
import { readScoring } from './test.ts'

function languagesOf(funnel: Entry, { library, languages }: Surroundings): CompiledFunnel['languages'] {
  const codes = funnel
    .list('languages')
    .flatMap((reference) => languageCodeOf(library.target(reference)) ?? [])
  const [first = languages[0], ...others] = new Set(codes)
  return [first, ...others]
}

/** Checks compare entries, so the patched funnel has to own the stored one's addresses. */
const surroundingsFor = ({ funnel, library }: Resolved, shared: Surroundings): Surroundings => ({
  ...shared,
  library,
  addresses: new Map(
    [...shared.addresses].map(([id, owner]) => [id, owner.id === funnel.id ? funnel : owner]),
  ),
})

export function compileFunnel(
  stored: Entry,
  shared: Surroundings,
  despiteErrors = false,
  further: Patch[] = [],
): Outcome<CompiledFunnel> {
  const resolved = resolveFunnel(stored, shared.library, { further })
  const { funnel, library, ancestors, origins, findings } = resolved
  const patchChecks = { patches: () => findings }
  if (resolved.isOrphan) return { problems: runChecks(patchChecks, undefined) }
  const surroundings = surroundingsFor(resolved, shared)
  const languages = languagesOf(funnel, surroundings)
  const [defaultLanguage, ...otherLanguages] = languages
  const uses = noUses()
  const noting = readerFor(library, defaultLanguage, defaultLanguage, uses)

  noting.followAll(funnel, 'languages', 'language')
  const outline = readOutline(noting, funnel)
  const prices = readPriceList(noting, funnel)
  const region =
    noting.follow(funnel.object('region'), ['region'], false) ??
    library.ofType('region').find((each) => each.string('code') === 'default')
  const everyRegion = library.ofType('region').map((each) => ({ rules: rulesOf(each) }))
  const everyAnswer = placeholdersBy(outline)(Infinity)

  const [test] = outline.tests

  function partsBy(read: Reader) {
    const voice = surroundings.voiceOf(read)
    const quiz = readQuiz(read, funnel, outline, voice.t)
    const sale = readSale(read.allowing(everyAnswer), funnel, prices, region, voice)
    return {
      quiz,
      sale: present({ ...sale, ruledTerms: ruledTermsOf(prices, sale, everyRegion, voice) }),
      ...(test && { scoring: readScoring(read, test, voice.t) }),
    }
  }

  const parts = partsBy(noting)
  const slots = slotsOf(parts.quiz.quiz)
  const steps = outline.steps.flatMap((placed, index) => {
    const slot = slots[index]
    return slot ? { ...placed, step: slot.step, guard: slot.guard } : []
  })
  const subject = { ...parts, surroundings, library, funnel, languages, uses, outline, steps, prices, region }
  const problems = runChecks({ ...patchChecks, ...funnelChecks }, subject).map((problem) =>
    problem.rule === 'patches' ? problem : origins.locate(problem),
  )
  if (!despiteErrors && problems.some(({ severity }) => severity === 'error')) return { problems }

  const translated = otherLanguages.map(
    (language) => [language, partsBy(readerFor(library, language, defaultLanguage))] as const,
  )
  const formerIds = funnel
    .strings('formerIds')
    .filter((id) => id !== parts.quiz.funnelId && surroundings.addresses.get(id) === funnel)
  const parent = funnel.flag('takesOverLink') && ancestors.at(-1)
  const countries = region?.strings('countries').map((country) => country.toUpperCase()) ?? []
  return {
    problems,
    compiled: {
      formerIds,
      ...(parent && { takesOver: { documentId: parent.id, countries } }),
      languages,
      parts: Object.fromEntries([[defaultLanguage, parts], ...translated]),
    },
  }
}
