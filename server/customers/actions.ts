import { ApiError } from '#core/api/errors.ts'
import { dateText, daysText, moneyText } from '#core/customers/wording.ts'
import { correctAddress, resendAccess } from '../accounts/staff-actions.ts'
import { cancelByStaff, grantFreeDays, refundPayment } from '../billing/staff-actions.ts'
import type { Api } from '../http/env.ts'
import { handle } from '../http/handle.ts'
import { redirectWaitingMail } from '../mail/forget-mail.ts'
import { eraseAccount } from '../privacy/erase.ts'
import { actOnce, logAction, loggingRefusal } from './action-log.ts'
import { getCustomer } from './customer.ts'

const withoutMention = (text: string, words: string | null) =>
  words ? text.replace(new RegExp(words.replace(/[.*+?^${}()|[\]\\]/g, '\\$&'), 'giu'), '[erased]') : text

export function actionEndpoints(app: Api): void {
  handle(app, 'POST /admin/customers/:id/refund', async (request) => {
    const { context, input } = request
    const { id: accountId } = await getCustomer(context, input.id)
    const wish = { accountId, attemptId: input.payment_id, amount: input.amount, key: input.action_id }
    return loggingRefusal('refund', request, async () => {
      const refund = await refundPayment(context, wish, (work, asked) =>
        logAction(work, 'refund', request, `Asked for a refund of ${moneyText(asked)}.`),
      )
      const money = moneyText(refund)
      if (refund.status === 'failed') {
        throw new ApiError(
          'operationLocked',
          `The provider refused the refund of ${money}. Its dashboard says why.`,
        )
      }
      const waiting = `The provider has yet to confirm the refund of ${money}. It is followed up: do not ask again.`
      return { message: refund.status === 'open' ? waiting : `Refunded ${money}.` }
    })
  })

  handle(app, 'POST /admin/customers/:id/cancel', async (request) => {
    const { id, subscription_id, at_once } = request.input
    await getCustomer(request.context, id)
    return actOnce('cancel', request, async (work) => {
      const ended = await cancelByStaff(work, subscription_id, { when: at_once ? 'now' : 'period-end' })
      const lastCharge = ended.last_renewal ? ' A renewal was already under way, and is the last.' : ''
      return `Cancelled ${ended.product_name}, with access until ${dateText(ended.access_until)}.${lastCharge}`
    })
  })

  handle(app, 'POST /admin/customers/:id/free-days', async (request) => {
    const { id, subscription_id, days } = request.input
    await getCustomer(request.context, id)
    return actOnce('freeDays', request, async (work) => {
      const { terms, paidUntil } = await grantFreeDays(work, subscription_id, days)
      return `Added ${daysText(days)} to ${terms.productName}, which now runs until ${dateText(paidUntil)}.`
    })
  })

  handle(app, 'POST /admin/customers/:id/address', async (request) => {
    const { id, email } = request.input
    await getCustomer(request.context, id)
    return actOnce('address', request, async ({ context, tx, buyer }) => {
      if (buyer.email === email) throw new ApiError('validationFailed', 'That is already their address.')
      await redirectWaitingMail(tx, buyer.email, email)
      await correctAddress(context, tx, id, email)
      return `Changed the address from ${buyer.email} to ${email}.`
    })
  })

  handle(app, 'POST /admin/customers/:id/resend-access', async (request) => {
    await getCustomer(request.context, request.input.id)
    return actOnce('resendAccess', request, async ({ context, tx, buyer }) => {
      await resendAccess(context, tx, buyer.id)
      return `Mailed a sign-in link to ${buyer.email}.`
    })
  })

  handle(app, 'POST /admin/customers/:id/erase', async (request) => {
    const { id, email, name } = await getCustomer(request.context, request.input.id)
    // This one reason outlives the account.
    const reason = withoutMention(withoutMention(request.input.reason, email), name)
    return actOnce('erase', { ...request, input: { ...request.input, reason } }, async ({ context, tx }) => {
      await eraseAccount(context, tx, id)
      return 'Erased the account.'
    })
  })
}
