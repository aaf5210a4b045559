import { ApiError } from '#core/api/errors.ts'
import { dateText, daysText, moneyText } from '#core/customers/wording.ts'
import { correctAddress, resendAccess } from '../accounts/staff-actions.ts'
import { cancelByStaff, grantFreeDays, refundPayment } from '../billing/staff-actions.ts'
import type { Api } from '../http/env.ts'
import { handle } from '../http/handle.ts'
import { redirectWaitingMail } from '../mail/forget-mail.ts'
import { eraseAccount } from '../privacy/erase.ts'
import { actOnce, logAction, loggingRefusal } from './action-log.ts'
import { getCustomer } from './get-customer.ts'

function withoutMention(text: string, words: string | null): string {
  const literal = words?.replace(/[.*+?^${}()|[\]\\]/g, '\\$&')
  return literal ? text.replace(new RegExp(`(?<![a-z])${literal}(?![a-z])`, 'giu'), '[erased]') : text
}

export function actionEndpoints(app: Api): void {
  handle(app, 'POST /admin/customers/:id/refund', (request) => {
    const { context, input } = request
    const wish = {
      accountId: input.id,
      attemptId: input.payment_id,
      amount: input.amount,
      key: input.action_id,
    }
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

  handle(app, 'POST /admin/customers/:id/cancel', (request) => {
    const { subscription_id, at_once } = request.input
    return actOnce('cancel', request, async (work) => {
      const ended = await cancelByStaff(work, subscription_id, { when: at_once ? 'now' : 'period-end' })
      const lastCharge = ended.last_renewal ? ' A renewal was already under way, and is the last.' : ''
      return `Cancelled “${ended.product_name}”, with access until ${dateText(ended.access_until)}.${lastCharge}`
    })
  })

  handle(app, 'POST /admin/customers/:id/free-days', (request) => {
    const { subscription_id, days } = request.input
    return actOnce('freeDays', request, async (work) => {
      const { terms, paidUntil } = await grantFreeDays(work, subscription_id, days)
      return `Added ${daysText(days)} to “${terms.productName}”, which now runs until ${dateText(paidUntil)}.`
    })
  })

  handle(app, 'POST /admin/customers/:id/address', (request) => {
    const { id, email } = request.input
    return actOnce('address', request, async ({ context, tx, buyer }) => {
      if (buyer.email === email) throw new ApiError('validationFailed', 'That is already their address.')
      await redirectWaitingMail(tx, buyer.email, email)
      await correctAddress(context, tx, id, email)
      return `Changed the address from ${buyer.email} to ${email}.`
    })
  })

  handle(app, 'POST /admin/customers/:id/resend-access', (request) => {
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
