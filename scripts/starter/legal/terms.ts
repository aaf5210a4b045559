import { contact, templateNotice } from './template-notice.ts'

const everywhere = `
  ${templateNotice}
  These terms are an agreement between you and {{seller}} ("we"), which runs the {{brand}} website and app. They apply when you take a quiz, create an account or buy from us.

  ## What {{brand}} is
  {{brand}} offers games, puzzles and self-discovery quizzes for learning and enjoyment. Results are worked out from your own answers and are meant for self-reflection.
  **{{brand}} is not medical care.** Nothing in it is a diagnosis or a clinical measure, and it does not replace advice from a qualified professional. Do not start, stop or change any care because of it. If you feel unsafe, contact your local emergency service.

  ## Your account
  - You must be at least 18 years old.
  - Give an email address that you can read, since your access and receipts go there.
  - Keep your password to yourself, and tell us if you think someone else has used your account.

  ## Prices and payment
  Before you pay, we show what is due now, the renewal price and how often it is charged. Prices include tax. The contract begins when we confirm your payment.
  Subscriptions renew automatically until you cancel. The Subscription Policy explains trials, renewals, cancelling and refunds, and is part of these terms.

  ## Using the service
  While you have access, you may use {{brand}} for your own personal, non-commercial purposes. The games, texts and pictures belong to us or our licensors. You agree not to:
  - resell, share or copy your access or our content;
  - interfere with the service, or try to reach someone else's account;
  - use the service to break the law.

  ## Changes and availability
  We improve the app over time, so single games may come and go. The service may be briefly unavailable for maintenance. If a change to the service or to these terms puts you at a real disadvantage, we will tell you by email at least 30 days ahead, and you may cancel before it applies.

  ## Ending the agreement
  You may cancel, or ask us to close your account, at any time. We may suspend an account that seriously or repeatedly breaks these terms, and will say why. If we end the service for any other reason, we refund the time you have paid for and cannot use.`

export const terms = `
  ${everywhere}

  ## Our responsibility
  We provide the service with reasonable care and skill, and are responsible for foreseeable loss that we cause by failing to do so. We do not promise any particular result from playing. Nothing here limits liability that the law does not let us limit, or takes away your rights as a consumer.

  ## Law and disputes
  Please write to us first: most problems can be settled quickly. The law of the country where we are established applies. You keep the protection of the mandatory rules of the country where you live, and may bring a claim in its courts.
  ${contact}`

export const unitedStatesTerms = `
  ${everywhere}

  ## Automatic renewal in the United States
  **By subscribing, you authorize us to charge your payment method the renewal price at the start of each period until you cancel.** We email you these renewal terms when you subscribe. You can cancel online at any time, with no call or letter.

  ## Warranties and liability
  As far as the law allows, the service is provided "as is", with no implied warranty of merchantability or fitness for a particular purpose. Our total liability is limited to what you paid us in the 12 months before the claim. Some states do not allow these limits, so they may not apply to you.

  ## Law and disputes
  Please write to us first and give us 30 days to put things right. Federal law and the law of the state where you live apply. Either of us may bring a claim in a small claims court that has jurisdiction.
  ${contact}`
