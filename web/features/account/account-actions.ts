import type { OrderForm } from '#core/api/billing-routes.ts'
import type { RouteRequest } from '#core/api/contract.ts'
import { api } from '#web/shared/api.ts'
import type { SendOutcome, SendPayment } from '#web/shared/payment/attempt.ts'
import { isUndecided, pollOrder } from '#web/shared/payment/order-status.ts'
import { createAction } from '#web/shared/ui-slice.ts'
import { visitorId } from '#web/shared/visitor-id.ts'

export const undoCancel = createAction('account/undoCancel', (id: string) =>
  api('POST /profile/subscription/undo-cancel', { id }),
)

export const acceptSaveOffer = createAction('account/acceptSaveOffer', (id: string) =>
  api('POST /profile/subscription/save-offer', { id }),
)

export const cancelByLink = createAction(
  'account/cancelByLink',
  (input: RouteRequest<'POST /payments/no-auth/cancel/confirm'>) =>
    api('POST /payments/no-auth/cancel/confirm', input),
)

/** Without `current`, it sets the first password. */
export const savePassword = createAction(
  'account/savePassword',
  ({ current, password }: { current: string | undefined; password: string }) =>
    current === undefined
      ? api('POST /auth/password/edit', { password, client_id: visitorId() })
      : api('POST /auth/password/change', { current_password: current, password }),
)

export const orderCardChange = (id: string) => api('POST /profile/subscription/change-card', { id })

export type CardChange =
  | { status: 'saved' | 'pending' | NonNullable<SendOutcome['stopped']> }
  | { status: 'declined'; code: string }

export const changeCard = createAction(
  'account/changeCard',
  async ({
    id,
    send,
    order: placed,
  }: {
    id: string
    send: SendPayment
    order?: OrderForm
  }): Promise<CardChange> => {
    const form = placed ?? (await orderCardChange(id))
    // The card may have been saved although the answer was lost, so the order's status decides.
    const sent: SendOutcome & { error?: unknown } = await send(form).catch((error: unknown) => ({ error }))
    if (sent.stopped) return { status: sent.stopped }
    if (sent.declineCode) return { status: 'declined', code: sent.declineCode }
    const order = await pollOrder(form.order_id)
    if (order?.purchased) return { status: 'saved' }
    if ('error' in sent && !order?.pending) throw sent.error
    return isUndecided(order)
      ? { status: 'pending' }
      : { status: 'declined', code: order?.decline_code ?? '0.01' }
  },
)
