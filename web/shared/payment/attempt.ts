import type { OrderForm } from '#core/api/billing-routes.ts'

/** Hands an order to the provider. Resolves with a card error code on a decline; only the order's status proves payment. */
export type SendPayment = (order: OrderForm) => Promise<{ declineCode?: string }>
