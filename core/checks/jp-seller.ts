import type { Check, SiteSubject } from './check.ts'
import { labelFindings, regionsUnder, sellerFindings } from './rule-needs.ts'

const details = {
  phone: 'phone number',
  email: 'e-mail address',
  manager: 'person in charge',
  fees: 'costs besides the price',
  refunds: 'refund terms',
}

export const jpSeller: Check<SiteSubject> = function* (subject) {
  for (const region of regionsUnder(subject, 'jp-seller')) {
    yield* sellerFindings(subject, region, details)
    yield* labelFindings(subject, region, 'shell.commercialDisclosure', { ja: ['特定商取引法に基づく表記'] })
  }
}
