import type { Problem } from '../model/compiled.ts'
import { accessible } from './accessible.ts'
import { brWithdrawal } from './br-withdrawal.ts'
import type { Check, FunnelSubject, SiteSubject } from './check.ts'
import { conditions } from './conditions.ts'
import { funnelContrast, siteContrast } from './contrast.ts'
import { deCancel } from './de-cancel.ts'
import { deFirstTerm, deNotice } from './de-renewal.ts'
import { emailStep } from './email-step.ts'
import { euWithdrawal } from './eu-withdrawal.ts'
import { deadEnds, skippedAnswers, unreachable } from './every-path.ts'
import { fieldValues } from './field-values.ts'
import { funnelAddress } from './funnel-address.ts'
import { healthAds } from './health-ads.ts'
import { healthConsent } from './health-consent.ts'
import { healthPolicy } from './health-policy.ts'
import { interfaceStrings, renewalTerms } from './interface-strings.ts'
import { introPrice } from './intro-price.ts'
import { jpSeller } from './jp-seller.ts'
import { krConsent } from './kr-consent.ts'
import { krDisplay } from './kr-display.ts'
import { landingVariants } from './landing-variants.ts'
import { languages } from './languages.ts'
import { legalTexts } from './legal-texts.ts'
import { linkTakeOver } from './link-take-over.ts'
import { links } from './links.ts'
import { mailTemplates } from './mail-templates.ts'
import { noDiagnosis } from './no-diagnosis.ts'
import { offers } from './offers.ts'
import { payButton } from './pay-button.ts'
import { paywallPages } from './paywall-pages.ts'
import { pictures } from './pictures.ts'
import { placeholders } from './placeholders.ts'
import { priorPrice } from './prior-price.ts'
import { realTimer } from './real-timer.ts'
import { references } from './references.ts'
import { regions } from './regions.ts'
import { renewalPrice } from './renewal-price.ts'
import { requiredText } from './required-text.ts'
import { sanityLimits } from './sanity-limits.ts'
import { siteSettings } from './site-settings.ts'
import { funnelSize, sizes } from './sizes.ts'
import { stepIds } from './step-ids.ts'
import { stepTypes } from './step-types.ts'
import { tariffSets } from './tariff-sets.ts'
import { testInFunnel } from './test-in-funnel.ts'
import { testScoring } from './test-scoring.ts'
import { testimonials } from './testimonials.ts'
import { translations } from './translations.ts'

const everywhere: Record<string, Check> = {
  references,
  'required-text': requiredText,
  'field-values': fieldValues,
  sizes,
  pictures,
  accessible,
  links,
  placeholders,
  translations,
}

export const funnelChecks: Record<string, Check<FunnelSubject>> = {
  ...everywhere,
  'funnel-address': funnelAddress,
  'landing-variants': landingVariants,
  'link-take-over': linkTakeOver,
  'funnel-size': funnelSize,
  'step-ids': stepIds,
  'step-types': stepTypes,
  conditions,
  unreachable,
  'dead-ends': deadEnds,
  'skipped-answers': skippedAnswers,
  'test-in-funnel': testInFunnel,
  'test-scoring': testScoring,
  'email-step': emailStep,
  'health-consent': healthConsent,
  'health-ads': healthAds,
  'no-diagnosis': noDiagnosis,
  'paywall-pages': paywallPages,
  'tariff-sets': tariffSets,
  'intro-price': introPrice,
  'real-timer': realTimer,
  'renewal-terms': renewalTerms,
  'renewal-price': renewalPrice,
  'prior-price': priorPrice,
  testimonials,
  'de-renewal': deFirstTerm,
  'kr-consent': krConsent,
  'kr-display': krDisplay,
  offers,
  contrast: funnelContrast,
}

export const siteChecks: Record<string, Check<SiteSubject>> = {
  ...everywhere,
  'site-settings': siteSettings,
  regions,
  languages,
  'legal-texts': legalTexts,
  'mail-templates': mailTemplates,
  'interface-strings': interfaceStrings,
  'pay-button': payButton,
  'eu-withdrawal': euWithdrawal,
  'de-cancel': deCancel,
  'de-renewal': deNotice,
  'health-policy': healthPolicy,
  'jp-seller': jpSeller,
  'br-withdrawal': brWithdrawal,
  contrast: siteContrast,
  'sanity-limits': sanityLimits,
}

/** A new language leaves hundreds of texts untranslated; nobody reads more than this of one kind. */
const mostOfAKind = 100

/** Errors first. A document that is used twice is reported once. */
export function runChecks<Looked>(checks: Record<string, Check<Looked>>, subject: Looked): Problem[] {
  const found = { error: [] as Problem[], warning: [] as Problem[] }
  for (const [rule, check] of Object.entries(checks)) {
    const seen = new Set<string>()
    const counts = { error: 0, warning: 0 }
    for (const finding of check(subject)) {
      const { severity, documentId, path, message } = finding
      const identity = `${documentId} ${path} ${message}`
      if (seen.has(identity)) continue
      seen.add(identity)
      counts[severity] += 1
      if (counts[severity] <= mostOfAKind) found[severity].push({ ...finding, rule })
      else if (counts[severity] === mostOfAKind + 1) {
        found[severity].push({
          ...finding,
          rule,
          message: `${message} Further problems of this kind are not listed.`,
        })
      }
    }
  }
  return [...found.error, ...found.warning]
}
