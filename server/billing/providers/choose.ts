import { ApiError } from '#core/api/errors.ts'
import type { PaymentWays } from '#core/api/provider-routes.ts'
import type { PaymentLayout, PaymentMethod, SalePart } from '#core/model/sale.ts'
import { paypalCurrencies } from '#core/providers/amounts.ts'
import type { Settings } from '../../platform/settings.ts'

type Sale = Pick<SalePart, 'currencyCode'> & { checkout: Omit<SalePart['checkout'], 'headline'> }
type SetUp = Pick<Settings, 'providers'>

/** PayPal does not save accounts for later charges in these currencies' countries. */
const paypalOnRequest = ['BRL']

/** A region that names a provider which is not set up sells through the default, and so loses no sale. */
function cardProvider({ providers }: SetUp, { checkout }: Sale) {
  return providers.forCards.find((name) => name === checkout.provider) ?? providers.defaultForCards
}

function paypalProvider({ providers }: SetUp, { checkout, currencyCode }: Sale) {
  if (checkout.paypal === 'off') return undefined
  if (providers.sandbox && (!providers.paypal || checkout.provider === 'sandbox')) return 'sandbox'
  const isWanted = checkout.paypal === 'on' || !paypalOnRequest.includes(currencyCode)
  return providers.paypal && paypalCurrencies.has(currencyCode) && isWanted ? 'paypal' : undefined
}

function layoutFor(asked: PaymentLayout, hasCard: boolean, hasPaypal: boolean): PaymentLayout | null {
  if (hasCard && hasPaypal) return asked
  return hasCard ? 'card_only' : hasPaypal ? 'paypal_only' : null
}

export function paymentWays(settings: SetUp, sale: Sale): PaymentWays {
  const formOf = (provider: ReturnType<typeof cardProvider | typeof paypalProvider>) =>
    provider ? { provider, config: settings.providers[provider]?.browser ?? {} } : null
  const card = formOf(cardProvider(settings, sale))
  const paypal = formOf(paypalProvider(settings, sale))
  const layout = layoutFor(sale.checkout.layout, card !== null, paypal !== null)
  return { layout, card, paypal: layout === 'card_only' ? null : paypal }
}

/** Wallets are taken in every layout. */
export function providerAtCheckout(settings: SetUp, sale: Sale, method: PaymentMethod): string {
  const { layout, card, paypal } = paymentWays(settings, sale)
  const form = method === 'paypal' ? paypal : method === 'solid' && layout === 'paypal_only' ? null : card
  if (!form) throw new ApiError('validationFailed', `This funnel does not take the payment method ${method}.`)
  return form.provider
}

/** Any subscription can move to a card, whatever its checkout showed. */
export function formForNewCard(settings: SetUp, sale: Sale) {
  const { card } = paymentWays(settings, sale)
  if (!card) throw new ApiError('operationLocked', 'No provider that takes cards is set up.')
  return card
}
