/** Codes of one family share a short message and a message. */
export const cardErrorFamilies = [
  'paymentFailed',
  'invalidData',
  'verificationFailed',
  'invalidNumber',
  'invalidExpiry',
  'cardIssue',
  'insufficientBalance',
  'limitReached',
  'brandNotSupported',
  'secondaryPaymentFailed',
  'restrictedCard',
] as const
export type CardErrorFamily = (typeof cardErrorFamilies)[number]

export interface CardError {
  family: CardErrorFamily
  /** The same card will never work, so a renewal is not tried again on it. */
  hard: boolean
}

export const cardErrors = {
  '0.01': { family: 'paymentFailed', hard: false },
  '2.01': { family: 'invalidData', hard: true },
  '2.06': { family: 'verificationFailed', hard: true },
  '2.08': { family: 'invalidNumber', hard: true },
  '2.09': { family: 'invalidExpiry', hard: true },
  '2.11': { family: 'paymentFailed', hard: false },
  '3.01': { family: 'cardIssue', hard: true },
  '3.02': { family: 'insufficientBalance', hard: false },
  '3.04': { family: 'limitReached', hard: false },
  '3.07': { family: 'brandNotSupported', hard: true },
  '3.08': { family: 'secondaryPaymentFailed', hard: false },
  '3.10': { family: 'secondaryPaymentFailed', hard: true },
  '4.04': { family: 'restrictedCard', hard: true },
  '5.01': { family: 'paymentFailed', hard: false },
  '5.02': { family: 'secondaryPaymentFailed', hard: true },
} as const satisfies Record<string, CardError>

export type CardErrorCode = keyof typeof cardErrors

const isListed = (code: string): code is CardErrorCode => Object.hasOwn(cardErrors, code)

/** Providers have many more codes than these. Any other reads as a general decline. */
export const cardErrorFor = (code: string): CardError => cardErrors[isListed(code) ? code : '0.01']
