import type { ComponentType } from 'react'
import type { Tariff } from '#core/model/sale.ts'
import type { SendPayment } from '#web/shared/payment/attempt.ts'
import type { CardFormProps } from '#web/shared/payment/sandbox-card-form.tsx'

export interface WalletProps {
  tariff: Tariff
  email: string
  busy: boolean
  submit(send: SendPayment): void
}

/** A provider's part of the checkout. Ordering, polling and signing in are the same for all. */
export interface ProviderForms {
  CardForm: ComponentType<CardFormProps>
  /** Shown only where the browser can pay with it. */
  ApplePay?: ComponentType<WalletProps>
}
