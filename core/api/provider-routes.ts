import { z } from 'zod'
import type { Routes } from './route.ts'
import { funnelLocator } from './visit.ts'

/** `config` is what the provider's form needs before there is an order: its script and its public key. */
const providerForm = z.object({ provider: z.string(), config: z.record(z.string(), z.string()) })

const paymentWays = z.object({
  /** The funnel's layout, less whatever no provider takes. Null when nothing can be paid. */
  layout: z.enum(['paypal_only', 'card_only', 'paypal_and_card']).nullable(),
  /** Takes Apple Pay and Google Pay too, in every layout. */
  card: providerForm.nullable(),
  paypal: providerForm.nullable(),
})

export type ProviderForm = z.infer<typeof providerForm>
export type PaymentWays = z.infer<typeof paymentWays>

export const providerRoutes = {
  'GET /payments/methods': {
    summary: "The providers that take this funnel's payments.",
    access: 'public',
    input: funnelLocator,
    output: paymentWays,
  },
  'GET /profile/subscription/card-form': {
    summary: "The provider whose form replaces this subscription's card. 408001 when none takes cards.",
    access: 'buyer',
    input: z.object({ id: z.string().min(1).max(100) }),
    output: providerForm.extend({ currency: z.string() }),
  },
} satisfies Routes
