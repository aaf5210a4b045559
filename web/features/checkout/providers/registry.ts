import { paypal } from './paypal.tsx'
import type { ProviderForms } from './provider.ts'
import { sandbox } from './sandbox.tsx'
import { solid } from './solid.tsx'
import { stripe } from './stripe.tsx'

export const providers: Record<string, ProviderForms | undefined> = { sandbox, solid, stripe, paypal }
