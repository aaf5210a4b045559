import type {
  Movement,
  PaymentMention,
  PaymentProvider,
  PaymentState,
  RefundAnswer,
  RefundRequest,
  WebhookEvent,
} from '#server/billing/providers/provider.ts'
import { minute, second } from '#server/billing/waits.ts'
import type { Bank, BankPayment } from './bank.ts'
import type { World } from './world.ts'

/** Real providers differ in which ids they give back, so here that differs from payment to payment. */
const keepsOurIds = ({ providerId }: BankPayment) => /[02468]$/.test(providerId)

export const mentionOf = (payment: BankPayment): PaymentMention =>
  keepsOurIds(payment) ? { attemptId: payment.request.id } : { providerId: payment.providerId }

function stateOf(payment: BankPayment | undefined): PaymentState {
  if (!payment) return { status: 'not_found' }
  const { providerId, status, amount, request, card, declineCode = '0.01' } = payment
  if (status === 'declined') return { providerId, status, code: declineCode }
  if (status !== 'succeeded') return { providerId, status }
  return {
    providerId,
    status,
    amount,
    currency: request.currency,
    saved: card && !request.token ? { token: card.token, brand: 'visa', last4: '4242' } : undefined,
    refunds: payment.refunds.map((refund) => ({ ...refund, id: keepsOurIds(payment) ? refund.id : null })),
    disputes: structuredClone(payment.disputes),
  }
}

function refund(bank: Bank, { payment: { id: reference }, amount, id }: RefundRequest): RefundAnswer {
  const payment = bank.find(reference)
  const made = payment && bank.refund(payment, amount, id)
  return made ? { status: made.status, providerId: made.providerId } : { status: 'failed' }
}

function list(bank: Bank, from: Date, to: Date): Movement[] {
  const [first, last] = [from.getTime(), to.getTime()]
  const isInSpan = (time: number | undefined) => time !== undefined && time >= first && time <= last
  const movements: Movement[] = []
  for (const payment of bank.payments) {
    const add = (kind: Movement['kind'], { amount, providerId }: { amount: number; providerId?: string }) =>
      movements.push({
        kind,
        amount,
        providerId,
        currency: payment.request.currency,
        payment: mentionOf(payment),
      })
    if (payment.amount > 0 && isInSpan(payment.paidAt)) add('charge', { amount: payment.amount })
    for (const each of payment.refunds)
      if (each.status === 'succeeded' && isInSpan(each.paidAt)) add('refund', each)
    for (const each of payment.disputes) if (isInSpan(each.openedAt)) add('dispute', each)
  }
  return movements
}

/** The bank, behind a network that drops requests, delivers them late and loses replies. */
export function createFaultyProvider(
  { bank, random, timeline, hasFaults, tally }: World,
  faultChance: number,
): PaymentProvider {
  async function overNetwork<Answer>(act: () => Answer): Promise<Answer> {
    if (hasFaults() && random.chance(faultChance)) {
      tally('time-outs')
      if (random.chance(0.5)) timeline.after(random.between(20 * second, 4 * minute), act)
      throw new Error('The call timed out.')
    }
    const answer = act()
    if (!hasFaults() || !random.chance(faultChance)) return answer
    tally('lost replies')
    throw new Error('The reply was lost.')
  }

  return {
    start: (request) =>
      overNetwork(() => {
        const payment = bank.find(request.id) ?? bank.record(request)
        payment.expiresAt = request.expiresAt.getTime()
        return { providerId: payment.providerId, formData: { reference: request.id } }
      }),
    charge: (request) => overNetwork(() => stateOf(bank.charge(request))),
    lookUp: ({ id }) => overNetwork(() => stateOf(bank.find(id))),
    void: ({ id }) =>
      overNetwork(() => {
        const payment = bank.find(id)
        if (payment?.status === 'awaiting_buyer') payment.status = 'void'
        return stateOf(payment)
      }),
    refund: (request) => overNetwork(() => refund(bank, request)),
    list: (from, to) => overNetwork(() => list(bank, from, to)),
    verifyWebhook: async (rawBody) => [JSON.parse(rawBody) as WebhookEvent],
  }
}
