import type { Check, SiteSubject } from './check.ts'
import { legalTextFindings, regionsUnder, sellerFindings } from './rule-needs.ts'

/** Every region has to give the seller's name and postal address. */
export const brWithdrawal: Check<SiteSubject> = function* (subject) {
  for (const region of regionsUnder(subject, 'br-withdrawal')) {
    yield* sellerFindings(subject, region, { taxNumber: 'tax number', email: 'e-mail address' })
    yield* legalTextFindings(subject, region, 'withdrawal', 'Right of withdrawal')
  }
}
