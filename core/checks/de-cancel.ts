import type { Check, SiteSubject } from './check.ts'
import { labelFindings, regionsUnder } from './rule-needs.ts'

/** The footer of every page draws the link, so only its words can go wrong. */
export const deCancel: Check<SiteSubject> = function* (subject) {
  for (const region of regionsUnder(subject, 'de-cancel')) {
    yield* labelFindings(subject, region, 'shell.cancelContracts', { de: ['Verträge hier kündigen'] })
    yield* labelFindings(subject, region, 'rules.cancelNow', { de: ['Jetzt kündigen'] })
  }
}
