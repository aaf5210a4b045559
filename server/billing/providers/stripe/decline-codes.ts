import type { CardErrorCode } from '#core/billing/card-errors.ts'

const reasons: Partial<Record<CardErrorCode, string>> = {
  '2.01': 'incorrect_address incorrect_zip invalid_account new_account_information_available',
  '2.06':
    'authentication_required authentication_not_handled incorrect_cvc invalid_cvc payment_intent_authentication_failure setup_intent_authentication_failure',
  '2.08': 'incorrect_number invalid_number',
  '2.09': 'expired_card invalid_expiry_month invalid_expiry_year',
  '2.11': 'amount_too_small amount_too_large invalid_amount processing_error',
  '3.01': 'do_not_try_again revocation_of_all_authorizations revocation_of_authorization stop_payment_order',
  '3.02': 'insufficient_funds',
  '3.04': 'card_decline_rate_limit_exceeded card_velocity_exceeded withdrawal_count_limit_exceeded',
  '3.07': 'card_not_supported currency_not_supported',
  '3.08': 'call_issuer do_not_honor not_permitted service_not_allowed transaction_not_allowed',
  '3.10': 'fraudulent merchant_blacklist security_violation',
  '4.04': 'lost_card pickup_card restricted_card stolen_card',
  '5.01': 'issuer_not_available reenter_transaction try_again_later',
  '5.02': 'resource_missing',
}

const codes = new Map(
  Object.entries(reasons).flatMap(([code, names]) => names.split(' ').map((name) => [name, code] as const)),
)

/** The bank's reason where it gave one, then Stripe's own. */
export const declineCodeFor = (error: { code?: string; decline_code?: string }): string =>
  codes.get(error.decline_code ?? '') ?? codes.get(error.code ?? '') ?? '0.01'
