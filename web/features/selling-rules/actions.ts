import type { RouteRequest } from '#core/api/contract.ts'
import { api } from '#web/shared/api.ts'
import type { MailRequest } from '#web/shared/auth/mail-actions.ts'
import { createAction } from '#web/shared/ui-slice.ts'

// A token is a mailed link's. Without one, the buyer is signed in.

export const declareCancellation = createAction(
  'rules/declareCancellation',
  (form: RouteRequest<'POST /payments/no-auth/cancel/declare'>) =>
    api('POST /payments/no-auth/cancel/declare', form),
)

export const mailWithdrawalLink = createAction('rules/mailWithdrawalLink', ({ login }: MailRequest) =>
  api('POST /payments/no-auth/withdrawal/request', { email: login }),
)

export const previewWithdrawal = (token: string) =>
  token ? api('POST /payments/no-auth/withdrawal/preview', { token }) : api('GET /profile/withdrawal', {})

export const withdraw = createAction('rules/withdraw', (token: string) =>
  token ? api('POST /payments/no-auth/withdrawal/confirm', { token }) : api('POST /profile/withdrawal', {}),
)

export const loadNewPrices = (token: string) =>
  token ? api('POST /payments/no-auth/new-prices/preview', { token }) : api('GET /profile/new-prices', {})

export const answerNewPrice = createAction(
  'rules/answerNewPrice',
  ({ token, ...answer }: RouteRequest<'POST /payments/no-auth/new-prices/answer'>) =>
    token
      ? api('POST /payments/no-auth/new-prices/answer', { token, ...answer })
      : api('POST /profile/new-prices', answer),
)
