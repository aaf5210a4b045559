import { accountStrings } from './account.ts'
import { answersStrings } from './answers.ts'
import { appStrings } from './app.ts'
import { authStrings } from './auth.ts'
import { billingStrings } from './billing.ts'
import { checkoutStrings } from './checkout.ts'
import { errorsStrings } from './errors.ts'
import { mailStrings } from './mail.ts'
import { offersStrings } from './offers.ts'
import { onboardingStrings } from './onboarding.ts'
import { paywallStrings } from './paywall.ts'
import { privacyStrings } from './privacy.ts'
import { quizStrings } from './quiz.ts'
import { reportsStrings } from './reports.ts'
import { rulesStrings } from './rules.ts'
import { shellStrings } from './shell.ts'
import { tariffStrings } from './tariff.ts'
import { testStrings } from './test.ts'

/** The English interface strings, by group. Each group becomes one document in the Studio. */
export const starterStrings: Record<string, Record<string, string>> = {
  shell: shellStrings,
  privacy: privacyStrings,
  quiz: quizStrings,
  test: testStrings,
  answers: answersStrings,
  tariff: tariffStrings,
  errors: errorsStrings,
  billing: billingStrings,
  auth: authStrings,
  app: appStrings,
  account: accountStrings,
  reports: reportsStrings,
  mail: mailStrings,
  paywall: paywallStrings,
  checkout: checkoutStrings,
  offers: offersStrings,
  onboarding: onboardingStrings,
  rules: rulesStrings,
}
