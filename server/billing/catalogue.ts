import type { CatalogItem } from '#core/api/billing-routes.ts'
import { ApiError } from '#core/api/errors.ts'
import { offersFor } from '#core/billing/offers.ts'
import { priceHoldMinutes, tariffSetFor } from '#core/billing/tariff-sets.ts'
import type { Offer, SalePart, Tariff } from '#core/model/sale.ts'
import { toDecimalText, toMajorUnits, toMinorUnits } from '#core/money.ts'
import type { AppContext } from '../context.ts'
import type { Shopper } from './shopper.ts'
import { describeTimers, readTimers, type TimerRow } from './timers.ts'
import { day, later, minute } from './waits.ts'

/** How long an order that no timer limits can be paid. */
export const orderLifetime = day

interface Asked {
  product_id: string
  price: number | string
  disclosure?: string | undefined
}

const listed = (item: Tariff | Offer, description: string, amount: number, type: CatalogItem['type']) => ({
  product_id: item.id,
  product_name: item.name,
  description,
  price: toMajorUnits(amount, item.currencyCode),
  currency: item.currencyCode,
  type,
})

export async function catalogueFor(context: AppContext, shopper: Shopper) {
  const { sale } = shopper.funnel
  const timers = await readTimers(context, shopper)
  const now = context.clock.now()
  const tariffs = (['paywall', 'discount'] as const).flatMap(
    (page) => tariffSetFor(sale, page, describeTimers(timers, now), now.getTime()).tariffs,
  )
  return {
    subscriptions: [...new Map(tariffs.map((tariff) => [tariff.id, tariff])).values()].map((tariff) =>
      listed(tariff, tariff.disclosure, tariff.phases[0].amount, 'subscription'),
    ),
    products: offersFor(sale, shopper.country).map((offer) =>
      listed(offer, offer.description, offer.amount, offer.type),
    ),
  }
}

/** Each tariff that can be ordered now, with how long that order could be paid. */
function tariffsOnSale({ tariffSets }: SalePart, timers: TimerRow, now: Date) {
  const noLimit = later(now, orderLifetime)
  const pages = [
    [tariffSets.main, tariffSets.afterTimer, timers.mainDeadline, timers.mainHeldUntil] as const,
    ...(timers.discountUnlocked
      ? [
          [
            tariffSets.discount,
            tariffSets.discountAfterTimer,
            timers.discountDeadline,
            timers.discountHeldUntil,
          ] as const,
        ]
      : []),
  ]
  return pages.flatMap(([before, after, deadline, heldUntil]) => {
    const each = (set: typeof before, payableUntil: Date | null) =>
      set && payableUntil && payableUntil > now ? set.tariffs.map((tariff) => ({ tariff, payableUntil })) : []
    if (!deadline) return each(before, noLimit)
    if (deadline <= now) return [...each(after, noLimit), ...each(before, heldUntil)]
    const holdEnd = later(now, priceHoldMinutes * minute)
    return each(before, deadline > holdEnd ? deadline : holdEnd)
  })
}

function checkPrice({ price, product_id }: Asked, amount: number, currency: string): void {
  if (toMinorUnits(price, currency) === amount) return
  const due = `${toDecimalText(amount, currency)} ${currency}`
  throw new ApiError('validationFailed', `price does not match the catalogue: ${product_id} costs ${due}.`)
}

function checkTerms({ disclosure: shown, product_id }: Asked, { disclosure }: Tariff | Offer): void {
  if (shown === undefined || shown === disclosure) return
  throw new ApiError(
    'validationFailed',
    `disclosure is not this visitor's terms for ${product_id}: ${disclosure}`,
  )
}

export async function priceTariff(context: AppContext, shopper: Shopper, asked: Asked) {
  const { sale } = shopper.funnel
  const onSale = tariffsOnSale(sale, await readTimers(context, shopper), context.clock.now())
  const found = onSale.find(({ tariff }) => tariff.id === asked.product_id)
  if (!found) {
    const inAnotherSet = Object.values(sale.tariffSets).some((set) =>
      set.tariffs.some((tariff) => tariff.id === asked.product_id),
    )
    if (!inAnotherSet)
      throw new ApiError('validationFailed', `There is no tariff with id: ${asked.product_id}`)
    throw new ApiError(
      'validationFailed',
      `The tariff ${asked.product_id} is not on offer to this visitor now.`,
    )
  }
  checkPrice(asked, found.tariff.phases[0].amount, found.tariff.currencyCode)
  checkTerms(asked, found.tariff)
  return found
}

export function priceOffer({ funnel, country }: Shopper, type: Offer['type'], asked: Asked): Offer {
  const offer = offersFor(funnel.sale, country).find(
    (each) => each.id === asked.product_id && each.type === type,
  )
  if (!offer) throw new ApiError('validationFailed', `There is no ${type} offer with id: ${asked.product_id}`)
  checkPrice(asked, offer.amount, offer.currencyCode)
  checkTerms(asked, offer)
  return offer
}
