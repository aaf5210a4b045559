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

/** A payment to ask about. Without `providerId`, the rest is how an adapter finds it. */
export interface PaymentQuery extends PaymentRef {
  /** When the attempt was committed. Providers remember a request for only so long. */
  createdAt: Date
  /** For a charge on a saved method, the request as it was sent. PayPal finds it only by a repeat. */
  charge?: TokenCharge
  /** We no longer want this money, so a look-up must neither capture nor repeat it. */
  isClosed?: boolean
}

export type RefundStatus = 'succeeded' | 'pending' | 'failed'

export interface RefundReport extends Money {
  providerId: string
  /** Our refund's id. Null for one made in the provider's dashboard, and always at Solidgate, which keeps none. */
  id: string | null
  status: RefundStatus
}

export interface DisputeReport extends Money {
  providerId: string
  /** `lost`: the buyer keeps `amount`. */
  status: 'open' | 'won' | 'lost'
  /** In the provider's own words or code. */
  reason: string | null
}

export type PaymentState = { providerId?: string } & (
  | { status: 'not_found' | 'awaiting_buyer' | 'processing' | 'void' }
  /** It stays so, with the amount first taken, whatever is refunded or disputed. An absent list is empty. */
  | ({
      status: 'succeeded'
      saved?: SavedMethod
      /** Where one form takes cards and wallets, which of them paid. */
      method?: PaymentMethod
      refunds?: RefundReport[]
      disputes?: DisputeReport[]
    } & Money)
  /** `code` is one of core/billing's card error codes. */
  | { status: 'declined'; code: string }
)

export interface RefundRequest extends Money {
  /** Our refund's id. Sending it again must not refund twice. */
  id: string
  payment: PaymentRef
  /**
   * The provider's ids of this payment's other refunds in our books. Where a provider keeps no id of ours,
   * a refund of this amount that is not among them is this one.
   */
  others?: string[]
}

export interface RefundAnswer {
  status: RefundStatus
  /** As in `RefundReport`. Absent when the provider refused outright. */
  providerId?: string
}

/** A payment by whichever ids the provider gave. One of the two is set. */
export interface PaymentMention {
  attemptId?: string
  providerId?: string
}

export interface Movement extends Money {
  /** A dispute is listed when it opens, as a reason to look the payment up. */
  kind: 'charge' | 'refund' | 'dispute'
  payment: PaymentMention
  /** For a refund or a dispute, the `providerId` of its report. */
  providerId?: string
}

/** A webhook only says which payment to look up. Nothing else in it is believed. */
export interface WebhookEvent extends PaymentMention {
  eventId: string
}

/** A method throws whenever the outcome is unknown. A decline is an answer, never an error. */
export interface PaymentProvider {
  /** Prepares a payment that the buyer completes, and saves the method. Amount 0 only saves it. Repeatable. */
  start(request: StartRequest): Promise<Handoff>
  /** Never answers `awaiting_buyer`: a bank that wants the buyer has declined, with 2.06. */
  charge(request: TokenCharge): Promise<PaymentState>
  /** Also completes a payment that the buyer has approved, where the provider needs a capture. */
  lookUp(payment: PaymentQuery): Promise<PaymentState>
  /** Stops the payment if it still can. Answers with its state either way. */
  void(payment: PaymentQuery): Promise<PaymentState>
  refund(request: RefundRequest): Promise<RefundAnswer>
  /** The money that moved from `from` up to and including `to`: at most 31 days, at least 3 hours ago. */
  list(from: Date, to: Date): Promise<Movement[]>
  /** Undefined when the signature or its time is wrong. Empty for events that we have no use for. */
  verifyWebhook(rawBody: string, headers: Headers): Promise<WebhookEvent[] | undefined>
}
