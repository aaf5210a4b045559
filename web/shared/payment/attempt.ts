import type { OrderForm } from '#core/api/billing-routes.ts'

export type PlacedOrder = OrderForm & { payment_url?: string }

/** With none of these the payment may have been sent. Only the order's status proves one. */
export interface SendOutcome {
  /** A card error code. */
  declineCode?: string
  /** Nothing was sent: the buyer backed out or has a field to correct, or the form had to start over. */
  stopped?: 'byBuyer' | 'enterAgain'
  /** Nothing was sent, and the buyer has to pay on this page of the provider's. */
  redirectUrl?: string
}

/** Hands an order to the provider. */
export type SendPayment = (order: PlacedOrder) => Promise<SendOutcome>
