import type { CardErrorCode } from '#core/billing/card-errors.ts'
import { Refusal } from './client.ts'

const codes: Record<string, CardErrorCode> = {
  AGREEMENT_ALREADY_CANCELLED: '5.02',
  BILLING_AGREEMENT_NOT_FOUND: '5.02',
  CARD_EXPIRED: '2.09',
  COMPLIANCE_VIOLATION: '3.10',
  INSTRUMENT_DECLINED: '3.08',
  MAX_NUMBER_OF_PAYMENT_ATTEMPTS_EXCEEDED: '3.04',
  PAYER_ACCOUNT_LOCKED_OR_CLOSED: '3.01',
  PAYER_ACCOUNT_RESTRICTED: '4.04',
  PAYER_ACTION_REQUIRED: '2.06',
  PAYER_CANNOT_PAY: '3.08',
  PAYMENT_DENIED: '0.01',
  PAYMENT_SOURCE_CANNOT_BE_USED: '5.02',
  PAYMENT_SOURCE_DECLINED_BY_PROCESSOR: '3.08',
  REDIRECT_PAYER_FOR_ALTERNATE_FUNDING: '3.08',
  TOKEN_ID_NOT_FOUND: '5.02',
  TRANSACTION_BLOCKED_BY_PAYEE: '0.01',
  TRANSACTION_LIMIT_EXCEEDED: '3.04',
  TRANSACTION_REFUSED: '0.01',
}

/** Undefined for any other failure. One about our request or our account must not count against the buyer. */
export const declineCodeFor = (error: unknown): CardErrorCode | undefined =>
  error instanceof Refusal ? codes[error.issue] : undefined
