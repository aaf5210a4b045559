import type { RouteRequest } from '#core/api/contract.ts'
import { api } from '#web/shared/api.ts'
import { createAction } from '#web/shared/ui-slice.ts'
import { visitorId } from '#web/shared/visitor-id.ts'

export const signIn = createAction('auth/signIn', (credentials: { login: string; password: string }) =>
  api('POST /auth/web/login', { ...credentials, client_id: visitorId() }),
)

export const resetPassword = createAction(
  'auth/resetPassword',
  (input: RouteRequest<'POST /auth/password/recover'>) => api('POST /auth/password/recover', input),
)

export const openLink = createAction('auth/openLink', (input: RouteRequest<'POST /auth/web/link'>) =>
  api('POST /auth/web/link', input),
)
