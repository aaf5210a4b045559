import type { PaymentMethod } from '#core/model/sale.ts'
import type { AppContext } from '../context.ts'
import type { PaymentRequest, TokenCharge } from './providers/provider.ts'
import { askProvider } from './providers/registry.ts'
import { only, type Work } from './records.ts'
import { settle } from './settle.ts'
import { type Attempt, attempts, type Order, type SavedMethodRow } from './tables.ts'
import { nextCheck } from './waits.ts'

// A charge has three phases: commit an attempt, call the provider outside any transaction, settle.

export async function commitAttempt(
  { tx, now }: Work,
  order: Order,
  how: Pick<Attempt, 'provider' | 'method'> & Partial<Attempt>,
): Promise<Attempt> {
  const attempt = { ...how, orderId: order.id, createdAt: now, checkAt: nextCheck(now, 0) }
  return only(await tx.insert(attempts).values(attempt).returning())
}

export const paymentRequest = (
  order: Order,
  attempt: { id: string; providerId: string | null; method: PaymentMethod },
  email: string,
): PaymentRequest => ({
  id: attempt.id,
  providerId: attempt.providerId,
  method: attempt.method,
  amount: order.amount,
  currency: order.currency,
  description: order.terms.productName,
  payer: {
    accountId: order.accountId,
    email,
    language: order.terms.language,
    country: order.terms.country,
    ip: order.terms.ip,
  },
})

export interface CommittedCharge {
  provider: string
  request: TokenCharge
}

export async function commitCharge(
  work: Work,
  order: Order,
  saved: SavedMethodRow,
  occasion: TokenCharge['occasion'],
): Promise<CommittedCharge> {
  const { provider, method, brand, last4, token } = saved
  const attempt = await commitAttempt(work, order, {
    provider,
    method,
    brand,
    last4,
    savedMethodId: saved.id,
  })
  return { provider, request: { ...paymentRequest(order, attempt, work.buyer.email), token, occasion } }
}

/** Only the code that committed the charge sends it, and only once. With no answer it is left to the janitor. */
export async function sendCharge(context: AppContext, { provider, request }: CommittedCharge): Promise<void> {
  const state = await askProvider(context, provider, (each) => each.charge(request))
  if (state) await settle(context, request.id, state)
}

/** False when the provider gave no answer. */
export async function refreshAttempt(context: AppContext, attempt: Attempt): Promise<boolean> {
  const state = await askProvider(context, attempt.provider, (provider) => provider.lookUp(attempt))
  if (state) await settle(context, attempt.id, state)
  return state !== undefined
}

/** The attempt stays open when the provider gives no answer, or is too far along to stop. */
export async function voidAttempt(context: AppContext, attempt: Attempt): Promise<void> {
  const state = await askProvider(context, attempt.provider, (provider) => provider.void(attempt))
  if (!state) return
  // A form that the provider has never heard of has taken no money.
  const neverStarted = state.status === 'not_found' && !attempt.savedMethodId
  await settle(context, attempt.id, neverStarted ? { status: 'void' } : state)
}
