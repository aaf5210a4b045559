import type { ComponentType, ReactNode } from 'react'
import type { OrderForm } from '#core/api/billing-routes.ts'
import type { ProviderForm } from '#core/api/provider-routes.ts'
import type { PaymentMethod, Tariff } from '#core/model/sale.ts'
import type { SendPayment } from './attempt.ts'

export type FormMethod = Exclude<PaymentMethod, 'paypal'>

/** The provider's script did not load, or its form did not get or accept the order's data. */
export type FormFailure = 'script' | 'merchantData'

export interface Submission {
  /** A card, unless it says otherwise. */
  method?: FormMethod
  /** The order that the form is already paying. Without it, the caller places one. */
  order?: OrderForm
}

export interface Wallets {
  /** Where their buttons go, which is outside the card form. */
  slot: HTMLElement
  isShown: boolean
  tariff: Tariff
  email: string
}

export interface ProviderFormProps {
  config: ProviderForm['config']
  /** In minor units. 0 only saves the card. */
  due: { amount: number; currency: string }
  busy: boolean
  /** False where only the wallets are wanted. */
  hasFields: boolean
  wallets?: Wallets | undefined
  /** For a form that needs its order before anything is typed. */
  ahead: {
    /** Changes whenever the order would. Undefined while none should be placed. */
    key: string | undefined
    place(): Promise<OrderForm>
  }
  /** Resolves when the try is over, whether or not `send` was called. */
  submit(send: SendPayment, submission?: Submission): Promise<void>
  onFailure(failure: FormFailure): void
  /** The terms and the submit button, which go right below the fields. */
  children: ReactNode
}

export interface AnyProviderFormProps extends Omit<ProviderFormProps, 'config' | 'onFailure'> {
  form: ProviderForm
  onFailure?(failure: FormFailure): void
}

/** Shows the form of whichever provider `form` names. */
export type AnyProviderForm = ComponentType<AnyProviderFormProps>
