import { brand } from './documents/brand.ts'
import { experiment, experimentArm } from './documents/experiment.ts'
import { funnel } from './documents/funnel.ts'
import { interfaceStrings } from './documents/interface-strings.ts'
import { language } from './documents/language.ts'
import { legalText } from './documents/legal-text.ts'
import { mailTemplate } from './documents/mail-template.ts'
import { offer } from './documents/offer.ts'
import { paywall } from './documents/paywall.ts'
import { region } from './documents/region.ts'
import { review } from './documents/review.ts'
import { siteSettings } from './documents/site-settings.ts'
import { tariffSet } from './documents/tariff-set.ts'
import { tariff } from './documents/tariff.ts'
import { test } from './documents/test.ts'
import { answerTest, condition } from './objects/condition.ts'
import { pdf, picture } from './objects/media.ts'
import { faqItem, paywallSections } from './objects/paywall-sections.ts'
import { additionalStep, quizBlock, testBreak } from './objects/quiz-block.ts'
import { copy, longText } from './objects/rich-text.ts'
import { claim, fact, listItem, timer } from './objects/small-parts.ts'
import { level, option, scale, stage } from './objects/step-parts.ts'
import { testParts } from './objects/test-parts.ts'
import { landingVariant } from './patches/landing-variant.ts'
import { fieldPatch, stepPatch } from './patches/patch.ts'
import { stepSchemas } from './steps/step-schemas.ts'

const funnelDocuments = [
  funnel,
  ...Object.values(stepSchemas),
  test,
  paywall,
  tariffSet,
  tariff,
  offer,
  review,
  experiment,
]
const siteDocuments = [brand, siteSettings, language, region, legalText, mailTemplate, interfaceStrings]
const textObjects = [copy, longText, picture, pdf, claim, fact, listItem, faqItem]
const quizObjects = [quizBlock, additionalStep, condition, answerTest, option, stage, scale, level, timer]

/** They need the translations plugin, given `translatedTypes`. */
export const schemaTypes = [
  ...funnelDocuments,
  ...siteDocuments,
  ...textObjects,
  ...quizObjects,
  testBreak,
  fieldPatch,
  stepPatch,
  landingVariant,
  experimentArm,
  ...testParts,
  ...paywallSections,
]
