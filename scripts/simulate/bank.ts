import type { Random } from '#core/random.ts'
import type {
  DisputeReport,
  PaymentRequest,
  RefundReport,
  TokenCharge,
} from '#server/billing/providers/provider.ts'
import { day, hour, minute } from '#server/billing/waits.ts'
import type { Timeline } from './timeline.ts'

// The provider's own books. They live in memory, outlast every crash, and know nothing of our tables.

export interface Card {
  token: string
  declineChance: number
  blockedFrom: number
}

export interface BankRefund extends RefundReport {
  /** When the money left, even if it came back. */
  paidAt?: number
}

export interface BankDispute extends DisputeReport {
  openedAt: number
  wasLost?: boolean
}

export interface BankPayment {
  providerId: string
  request: PaymentRequest & Partial<TokenCharge>
  status: 'awaiting_buyer' | 'processing' | 'succeeded' | 'declined' | 'void'
  amount: number
  declineCode?: string
  card?: Card
  expiresAt?: number
  paidAt?: number
  /** The bank took a wrong amount, or took the money after saying that it had not. */
  isBanksMistake?: boolean
  refunds: BankRefund[]
  disputes: BankDispute[]
}

interface Options {
  random: Random
  timeline: Timeline
  hasFaults: () => boolean
  /** A change that shows in no daily list is `mustArrive`, as a provider repeats a webhook until it is taken. */
  onChange: (payment: BankPayment, mustArrive?: boolean) => void
  onPaid: (payment: BankPayment) => void
}

export type Bank = ReturnType<typeof createBank>

export const moneyLeft = ({ amount, refunds, disputes }: BankPayment): number =>
  [
    ...refunds.filter(({ status }) => status !== 'failed'),
    ...disputes.filter(({ status }) => status === 'lost'),
  ].reduce((left, each) => left - each.amount, amount)

export function createBank({ random, timeline, hasFaults, onChange, onPaid }: Options) {
  const payments: BankPayment[] = []
  const byReference = new Map<string, BankPayment>()
  const cards = new Map<string, Card>()
  const mishap = (probability: number) => hasFaults() && random.chance(probability)
  let lastId = 0

  function pay(payment: BankPayment): void {
    if (payment.amount > 0 && mishap(0.002))
      Object.assign(payment, { amount: payment.amount + 100, isBanksMistake: true })
    Object.assign(payment, { status: 'succeeded', paidAt: timeline.now() })
    onChange(payment)
    if (payment.amount > 0) onPaid(payment)
  }

  function decide(payment: BankPayment, card: Card): void {
    const isBlocked = timeline.now() >= card.blockedFrom
    if (!isBlocked && !random.chance(card.declineChance)) return pay(payment)
    Object.assign(payment, { status: 'declined', declineCode: isBlocked ? '3.01' : '3.02' })
    onChange(payment)
    if (!mishap(0.03)) return
    timeline.after(random.between(minute, 3 * day), () =>
      pay(Object.assign(payment, { isBanksMistake: true })),
    )
  }

  function authorise(payment: BankPayment, card: Card): void {
    Object.assign(payment, { card, status: 'processing' })
    if (!mishap(0.03)) return decide(payment, card)
    timeline.after(random.between(minute, random.pick([hour, 2 * day])), () => decide(payment, card))
  }

  /** It keeps no idempotency keys: a request that comes twice is two payments. */
  function record(request: BankPayment['request']): BankPayment {
    const payment: BankPayment = {
      providerId: `pay_${++lastId}`,
      request,
      status: 'awaiting_buyer',
      amount: request.amount,
      refunds: [],
      disputes: [],
    }
    payments.push(payment)
    byReference.set(request.id, payment)
    return payment
  }

  function payOut(payment: BankPayment, refund: BankRefund): void {
    Object.assign(refund, { status: 'succeeded', paidAt: timeline.now() })
    onChange(payment)
    if (mishap(0.02)) timeline.after(random.between(hour, day), () => fail(payment, refund))
  }

  function fail(payment: BankPayment, refund: BankRefund): void {
    refund.status = 'failed'
    onChange(payment, true)
  }

  function closeDispute(payment: BankPayment, dispute: BankDispute): void {
    if (!hasFaults()) return
    const isAppeal = dispute.status === 'lost'
    dispute.status = isAppeal || random.chance(0.4) ? 'won' : 'lost'
    dispute.wasLost ||= dispute.status === 'lost'
    onChange(payment, isAppeal)
    if (dispute.status === 'lost' && mishap(0.1))
      timeline.after(10 * day, () => closeDispute(payment, dispute))
  }

  return {
    payments,
    find: (reference: string) => byReference.get(reference),
    record,

    issueCard(): Card {
      const declineChance = random.chance(0.1) ? 0.6 : 0.03
      const card = {
        token: `card_${++lastId}`,
        declineChance,
        blockedFrom: timeline.now() + random.lifetime(600 * day),
      }
      cards.set(card.token, card)
      return card
    },

    /** The buyer sends the provider's form. */
    submit(reference: string, card: Card): void {
      const payment = byReference.get(reference)
      if (payment?.status === 'awaiting_buyer' && timeline.now() < (payment.expiresAt ?? 0))
        authorise(payment, card)
    },

    charge(request: TokenCharge): BankPayment {
      const card = cards.get(request.token)
      if (!card) throw new Error(`The bank issued no card ${request.token}.`)
      const payment = record(request)
      authorise(payment, card)
      return payment
    },

    /** Undefined when refused. `id` is null for one made in the dashboard. */
    refund(payment: BankPayment, amount: number, id: string | null): BankRefund | undefined {
      const isDisputed = payment.disputes.some(({ status }) => status !== 'won')
      if (payment.status !== 'succeeded' || isDisputed || amount > moneyLeft(payment)) return undefined
      const refund: BankRefund = {
        providerId: `refund_${++lastId}`,
        id,
        amount,
        currency: payment.request.currency,
        status: 'pending',
      }
      payment.refunds.push(refund)
      if (!mishap(0.15)) payOut(payment, refund)
      else timeline.after(random.between(minute, day), () => (mishap(0.1) ? fail : payOut)(payment, refund))
      return refund
    },

    dispute(payment: BankPayment): void {
      const amount = moneyLeft(payment)
      if (amount === 0) return
      const { currency } = payment.request
      const dispute: BankDispute = {
        providerId: `dispute_${++lastId}`,
        amount,
        currency,
        status: 'open',
        reason: 'unrecognised',
        openedAt: timeline.now(),
      }
      payment.disputes.push(dispute)
      onChange(payment)
      timeline.after(random.between(hour, 40 * day), () => closeDispute(payment, dispute))
    },
  }
}
