import type { ComponentType, ReactNode } from 'react'
import type { ProviderForm } from '#core/api/provider-routes.ts'
import type { SendPayment } from '#web/shared/payment/attempt.ts'
import type { FormFailure, ProviderFormProps } from '#web/shared/payment/provider-form.ts'

export interface PaypalButtonProps extends Pick<ProviderFormProps, 'due' | 'busy'> {
  config: ProviderForm['config']
  /** Resolves when the try is over, whether or not `send` was called. */
  submit(send: SendPayment): Promise<void>
  /** Orders, and sends the whole page to PayPal. */
  redirect(): void
  onFailure(failure: FormFailure): void
  /** Our own button, which redirects. */
  children: ReactNode
}

/** A provider's part of the checkout. Ordering, polling and signing in are the same for all. */
export interface ProviderForms {
  /** The card fields and the wallets. */
  CardForm?: ComponentType<ProviderFormProps>
  PaypalButton?: ComponentType<PaypalButtonProps>
}
