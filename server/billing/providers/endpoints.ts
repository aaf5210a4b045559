import type { Api } from '../../http/env.ts'
import { noSuchRoute } from '../../http/failure.ts'
import { handle } from '../../http/handle.ts'
import { ownSubscription } from '../cancellation.ts'
import { withBuyer } from '../records.ts'
import { shopperOf } from '../shopper.ts'
import { formForNewCard, paymentWays } from './choose.ts'

const applePayPath = '/.well-known/apple-developer-merchantid-domain-association'

export function providerEndpoints(app: Api): void {
  handle(app, 'GET /payments/methods', async (request) =>
    paymentWays(request.context.settings, (await shopperOf(request)).funnel.sale),
  )

  handle(app, 'GET /profile/subscription/card-form', async ({ context, buyer, input }) => {
    const { terms, currency } = await withBuyer(context, buyer.account.id, (work) =>
      ownSubscription(work, input.id),
    )
    const funnel = await context.content.funnelAt(terms.version, terms.language)
    if (!funnel) throw new Error(`The funnel version ${terms.version} is gone.`)
    return { ...formForNewCard(context.settings, funnel.sale), currency }
  })

  // Apple has asked for it under both names.
  app.on('GET', [applePayPath, `${applePayPath}.txt`], (http) => {
    const file = http.get('context').settings.providers.applePayDomainFile
    if (!file) throw noSuchRoute(http)
    return http.text(file)
  })
}
