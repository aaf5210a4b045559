import type { Check, SiteSubject } from './check.ts'
import { legalTextFindings, regionsUnder } from './rule-needs.ts'

/** Every page links it for the region's visitors, so no health funnel can be without it. */
export const healthPolicy: Check<SiteSubject> = function* (subject) {
  for (const region of regionsUnder(subject, 'health-policy'))
    yield* legalTextFindings(subject, region, 'health', 'Health data policy')
}
