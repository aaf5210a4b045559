import type { Api } from '../../http/env.ts'
import { providerEndpoints } from '../providers/endpoints.ts'
import { sandboxPaymentEndpoints } from '../providers/sandbox/endpoints.ts'
import { checkoutEndpoints } from './checkout.ts'
import { paywallEndpoints } from './paywall.ts'
import { subscriptionEndpoints } from './subscription.ts'
import { webhookEndpoints } from './webhook.ts'

export function billingEndpoints(app: Api): void {
  paywallEndpoints(app)
  checkoutEndpoints(app)
  subscriptionEndpoints(app)
  webhookEndpoints(app)
  providerEndpoints(app)
  sandboxPaymentEndpoints(app)
}
