import { api } from '../api.ts'
import { createAction } from '../ui-slice.ts'

export interface MailRequest {
  login: string
  language: string
}

export const mailSignInLink = createAction('auth/mailSignInLink', (request: MailRequest) =>
  api('POST /auth/web/link/request', request),
)

export const mailResetLink = createAction('auth/mailResetLink', (request: MailRequest) =>
  api('POST /auth/web/password/recover', request),
)

export const mailCancelLink = createAction('auth/mailCancelLink', ({ login }: MailRequest) =>
  api('POST /payments/no-auth/cancel/request', { email: login }),
)

export type MailAction = typeof mailSignInLink
