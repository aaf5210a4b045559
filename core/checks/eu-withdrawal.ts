import type { Check, SiteSubject } from './check.ts'
import { legalTextFindings, regionsUnder } from './rule-needs.ts'

export const euWithdrawal: Check<SiteSubject> = function* (subject) {
  for (const region of regionsUnder(subject, 'eu-withdrawal'))
    yield* legalTextFindings(subject, region, 'withdrawal', 'Right of withdrawal')
}
