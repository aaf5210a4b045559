import { useEffect, useState } from 'react'
import type { SalePage } from '#core/billing/tariff-sets.ts'
import type { SentPayment } from '#web/features/checkout/use-payment.ts'
import { locateTariff, type Choice } from '#web/features/paywall/tariff-choice.ts'
import { expiryMsOf } from '#web/shared/saved-progress.ts'
import { localStore, sessionStore } from '#web/shared/storage.ts'
import { readQuery } from '#web/shared/use-query.ts'
import type { SaleProps } from './sale-props.ts'

/** What a visitor has done after the quiz. It expires with the quiz's own saved progress. */
export interface SaleState {
  choice?: Choice
  /** Where the checkout was opened from, which decides its prices. */
  page?: SalePage
  /** The tariff of the resume link last opened, which is applied once. */
  resumed?: string
  /** A payment whose outcome this browser has yet to learn. */
  sent?: SentPayment
  purchase?: { email: string; wasAlreadyOwned: boolean }
  hasSeenOffers?: boolean
  /** The address whose account was given the quiz's settings. */
  settingsSentFor?: string
}

export type UpdateSale = (change: SaleState) => void

function read(key: string): SaleState {
  const stored = localStore.getJson(key) as { data?: SaleState; expirationTime?: number } | null | undefined
  return (stored?.expirationTime ?? 0) > Date.now() ? { ...stored?.data } : {}
}

/** What the address that the visitor arrived by adds: a resume link's plan, or an order approved at PayPal. */
function arrival({ sale, resumedTariffId }: SaleProps, state: SaleState): SaleState {
  const orderId = readQuery('payment') === 'approved' && readQuery('order_id')
  const isNewLink = resumedTariffId !== undefined && resumedTariffId !== state.resumed
  return {
    ...(isNewLink && { ...locateTariff(sale, resumedTariffId), resumed: resumedTariffId }),
    ...(orderId && !state.purchase && { sent: { orderId, method: 'paypal' } }),
  }
}

export function useSaleState(props: SaleProps): [SaleState, UpdateSale] {
  const key = `sale:${props.quiz.funnelId}`

  // Onto what is stored, not what is in memory, so that one tab never undoes another's purchase.
  function save(change: SaleState): SaleState {
    const data = { ...read(key), ...change }
    localStore.setJson(key, { data, expirationTime: Date.now() + expiryMsOf(props.quiz) })
    return data
  }

  const [state, setState] = useState(() => save(arrival(props, read(key))))
  const method = state.sent?.method
  useEffect(() => sessionStore.set('payment_method', method), [method])

  function update(change: SaleState) {
    const { purchase, hasSeenOffers } = save(change)
    // A tab keeps its own plan and payment, whatever another has chosen since.
    setState((before) => ({ ...before, purchase, hasSeenOffers, ...change }))
  }

  return [state, update]
}
