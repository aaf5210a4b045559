import type { PaymentMethod } from '#core/model/sale.ts'

/** Every amount here is in minor units. An adapter converts to what its provider takes. */
export interface Money {
  amount: number
  currency: string
}

export interface PaymentRef {
  /** Our attempt's id: the provider's idempotency key and merchant reference. */
  id: string
  /** The provider's own id, once we have heard it. Some can look a payment up by nothing else. */
  providerId: string | null
}

/** What a provider may want to know of the buyer. Renewals repeat what the checkout gave. */
export interface Payer {
  accountId: string
  email: string
  language: string
  country: string | null
  ip: string | null
}

export interface PaymentRequest extends PaymentRef, Money {
  method: PaymentMethod
  description: string
  payer: Payer
}

export interface StartRequest extends PaymentRequest {
  /** The payment must not be accepted after this. */
  expiresAt: Date
  /** Our site, as the buyer's browser knows it, and the paths on it that a redirect flow returns to. */
  origin: string
  returnPaths: { approved: string; cancelled: string }
}

export interface Handoff {
  providerId?: string
  /** What the provider's form in the browser needs. */
  formData: Record<string, string>
  /** The approval page of a redirect flow. */
  redirectUrl?: string
}

export interface SavedMethod {
  /** Opaque to us. An adapter packs into it whatever it needs to charge again. */
  token: string
  brand: string | null
  last4: string | null
}

export interface TokenCharge extends PaymentRequest {
  token: string
  /** Card schemes and wallets treat these differently. */
  occasion: 'offer' | 'renewal' | 'retry'
}

export type PaymentState = { providerId?: string } & (
  | { status: 'not_found' | 'awaiting_buyer' | 'processing' | 'void' }
  | ({ status: 'succeeded'; saved?: SavedMethod } & Money)
  /** `code` is one of core/billing's card error codes. */
  | { status: 'declined'; code: string }
)

export interface RefundRequest extends Money {
  /** Our refund's id. Sending it again must not refund twice. */
  id: string
  payment: PaymentRef
}

export interface Movement extends Money {
  kind: 'charge' | 'refund'
  /** Our attempt's or refund's id. */
  id: string
}

/** A webhook only says which payment to look up. Nothing else in it is believed. */
export interface WebhookEvent {
  eventId: string
  attemptId: string
}

/** A method throws whenever the outcome is unknown. A decline is an answer, never an error. */
export interface PaymentProvider {
  /** Prepares a payment that the buyer completes, and saves the method. Amount 0 only saves it. Repeatable. */
  start(request: StartRequest): Promise<Handoff>
  charge(request: TokenCharge): Promise<PaymentState>
  /** Also completes a payment that the buyer has approved, where the provider needs a capture. */
  lookUp(payment: PaymentRef): Promise<PaymentState>
  /** Stops the payment if it still can. Answers with its state either way. */
  void(payment: PaymentRef): Promise<PaymentState>
  refund(request: RefundRequest): Promise<'succeeded' | 'pending' | 'failed'>
  /** The money that moved from `from` up to and including `to`. */
  list(from: Date, to: Date): Promise<Movement[]>
  /** Undefined when the signature or its time is wrong. Empty for events that we have no use for. */
  verifyWebhook(rawBody: string, headers: Headers): Promise<WebhookEvent[] | undefined>
}
