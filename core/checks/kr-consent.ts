import type { Check, FunnelSubject } from './check.ts'
import { missingTextFindings, regionsUnder } from './rule-needs.ts'

/** The terms of a price that will rise are compiled with this sentence. */
export const krConsent: Check<FunnelSubject> = function* (subject) {
  for (const region of regionsUnder(subject, 'kr-consent'))
    yield* missingTextFindings(subject, region, 'tariff.termsConsent')
}
