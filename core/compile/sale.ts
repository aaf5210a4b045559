import type { Entry } from '../content/entry.ts'
import type { Reader } from '../content/reader.ts'
import type { Paywall, SalePart, TariffSet } from '../model/sale.ts'
import { readOffer } from './offer.ts'
import { readPaywall } from './paywall.ts'
import { present } from './present.ts'
import type { PricedSet, PriceList } from './price-list.ts'
import { tariffOf } from './tariff.ts'
import type { Voice } from './terms.ts'

const layouts = ['paypal_only', 'card_only', 'paypal_and_card'] as const
const noPaywall: Paywall = { sections: [], buttonText: '', timer: { variant: 'unlimited', value: 0 } }

function readTariffSet(read: Reader, set: PricedSet | undefined, voice: Voice): TariffSet {
  const choices = set?.choices ?? []
  const tariffs = choices.map(({ choice, plan }) =>
    present({ ...tariffOf(plan, voice), badge: read.optionalText(choice, 'badge') }),
  )
  const chosen = tariffs[choices.findIndex(({ choice }) => choice.flag('isDefault'))] ?? tariffs[0]
  return { tariffs, defaultTariffId: chosen?.id ?? '' }
}

function readTariffSets(read: Reader, prices: PriceList, voice: Voice): SalePart['tariffSets'] {
  // A page with no deadline needs no second set, and keeps its first.
  const pair = (during?: PricedSet, after?: PricedSet): [TariffSet, TariffSet] => {
    const first = readTariffSet(read, during, voice)
    return [first, after ? readTariffSet(read, after, voice) : first]
  }
  const [main, afterTimer] = pair(prices.main, prices.afterTimer)
  if (!prices.discount) return { main, afterTimer }
  const [discount, discountAfterTimer] = pair(prices.discount, prices.discountAfterTimer)
  return { main, afterTimer, discount, discountAfterTimer }
}

function readOffers(read: Reader, funnel: Entry, voice: Voice): SalePart['upsells'] {
  const offersOf = (entry: Entry) =>
    read.followAll(entry, 'offers', 'offer').flatMap((offer) => readOffer(read, offer, voice) ?? [])
  const byCountry = read.list(funnel, 'countryOffers').flatMap((list) => {
    const offers = offersOf(list)
    return list.strings('countries').map((country) => [country.toUpperCase(), offers] as const)
  })
  return { offers: { countries: { ...Object.fromEntries(byCountry), default: offersOf(funnel) } } }
}

export function readSale(
  read: Reader,
  funnel: Entry,
  prices: PriceList,
  region: Entry | undefined,
  voice: Voice,
): SalePart {
  const paywall = read.follow(funnel.object('paywall'), ['paywall'])
  const discountPage = read.follow(funnel.object('discountPage'), ['paywall'], false)
  const checkout = funnel.object('checkout')
  const ownLayout = read.choice(checkout, 'layout', layouts)
  const paypal = region && read.choice(region, 'paypal', ['on', 'off'])
  return present({
    regionCode: region?.string('code') ?? '',
    currencyCode: region?.string('currencyCode') ?? '',
    paywall: paywall ? readPaywall(read, paywall) : noPaywall,
    discountPage: discountPage && readPaywall(read, discountPage),
    tariffSets: readTariffSets(read, prices, voice),
    checkout: {
      headline: read.copy(checkout, 'headline'),
      layout: (region && read.choice(region, 'paymentLayout', layouts)) ?? ownLayout ?? 'paypal_and_card',
      provider: region?.string('provider') ?? 'default',
      ...(paypal && { paypal }),
    },
    upsells: readOffers(read, funnel, voice),
  })
}
