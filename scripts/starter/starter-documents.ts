import { adhdClones } from './adhd/clones.ts'
import { shorterQuizExperiment } from './adhd/experiment.ts'
import { adhdFunnel } from './adhd/funnel.ts'
import { asStored, picturesFrom, references, type AssetIdOf, type StarterDocument } from './build/parts.ts'
import { rankedTest } from './build/test-documents.ts'
import { legalTexts } from './legal/legal-texts.ts'
import { starterMails } from './mails.ts'
import { catalogue } from './sale/catalogue.ts'
import { offers } from './sale/offers.ts'
import { paywalls } from './sale/paywalls.ts'
import { sampleReviews } from './samples.ts'
import { archetypeTest } from './scored/archetype-test.ts'
import { intelligenceTest } from './scored/intelligence-test.ts'
import { iqTests } from './scored/iq-tests.ts'
import { showcaseFunnel } from './showcase/funnel.ts'
import { brand } from './site/brand.ts'
import { stringsDocument } from './site/interface-strings.ts'
import { languageDocument } from './site/languages.ts'
import { mailDocument } from './site/mail-documents.ts'
import { regionDocuments } from './site/regions.ts'
import { english, siteSettings } from './site/settings.ts'
import { computedAssetId } from './starter-images.ts'
import { starterStrings } from './strings/all-strings.ts'
import { archetypeFunnel } from './test-funnels/archetype.ts'
import { intelligenceFunnel } from './test-funnels/intelligence.ts'
import { secondIqFunnel } from './test-funnels/iq-2.ts'
import { iqFunnel } from './test-funnels/iq.ts'
import { testFunnel } from './test-funnels/test-funnel.ts'
import { addTranslations } from './translations/add-translations.ts'
import { catalogues } from './translations/catalogues.ts'

/** Everything that a new installation starts with. Each call gives a fresh copy, which is safe to change. */
export function starterDocuments(
  assetIdOf: AssetIdOf = computedAssetId,
  translatedInto = [...catalogues.keys()],
): StarterDocument[] {
  const picture = picturesFrom(assetIdOf)
  const languages = [english, ...translatedInto.map(languageDocument)]
  const documents = asStored([
    ...languages,
    brand(picture),
    ...regionDocuments(languages),
    ...legalTexts,
    ...Object.entries(starterStrings).map(([group, strings]) => stringsDocument(group, strings)),
    ...Object.entries(starterMails).map(([kind, mail]) => mailDocument(kind, mail)),
    ...sampleReviews,
    ...catalogue,
    ...offers(picture),
    ...paywalls(picture),
    ...adhdFunnel(picture),
    shorterQuizExperiment,
    ...showcaseFunnel(picture),
    ...iqTests(assetIdOf, translatedInto),
    ...[intelligenceTest, archetypeTest].map(rankedTest),
    ...[iqFunnel, secondIqFunnel, intelligenceFunnel, archetypeFunnel].flatMap((funnel) =>
      testFunnel(funnel, picture),
    ),
    siteSettings(picture),
  ])
  for (const document of documents) {
    addTranslations(document, translatedInto)
    if (document._type === 'funnel') document.languages = references(languages.map(({ _id }) => _id))
  }
  return [...documents, ...asStored(adhdClones(documents))]
}
