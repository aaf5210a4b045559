import type { Period, TariffSetName } from '#core/model/sale.ts'
import { list, reference, type StarterDocument } from '../build/parts.ts'
import { line } from '../build/text.ts'

export interface TariffData {
  interval: number
  period: Period
  introPrice?: number
  fullPrice: number
  trial?: { interval: number; period: Period; price: number }
  discounted?: { introPrice?: number; trialPrice?: number }
}

const setNames: Record<TariffSetName, { slug: string; title: string }> = {
  main: { slug: 'main', title: 'Main prices' },
  afterTimer: { slug: 'after-timer', title: 'Prices after the timer' },
  discount: { slug: 'discount', title: 'Discount prices' },
  discountAfterTimer: { slug: 'discount-after-timer', title: 'Discount page after its timer' },
}

export const plan = (
  interval: number,
  period: Period,
  fullPrice: number,
  introPrice?: number,
): TariffData => ({
  interval,
  period,
  fullPrice,
  introPrice,
})

export const withTrial = (days: 3 | 7, price: number, tariff: TariffData): TariffData => ({
  ...tariff,
  trial: { interval: days, period: 'day', price },
})

/** The id names the tariff's role and not its price, which an editor will change. */
export const tariffDocument = (currencyCode: string, role: string, tariff: TariffData): StarterDocument => ({
  _id: `tariff-${currencyCode.toLowerCase()}-${role}-${tariff.interval}${tariff.period}`,
  _type: 'tariff',
  currencyCode,
  ...tariff,
})

const setId = (family: string, name: string) => `tariff-set-${family}-${name}`

/** A funnel's `tariffSets` field. */
export const tariffSetsOf = (family: string) =>
  Object.fromEntries(
    Object.entries(setNames).map(([name, { slug }]) => [name, reference(setId(family, slug))]),
  )

/** Four sets and the tariffs in them. The middle plan of each is the default. */
export function tariffFamily(
  family: string,
  title: string,
  tariffs: Record<'main' | 'discount' | 'full', StarterDocument[]>,
): StarterDocument[] {
  const set = (name: TariffSetName, members: StarterDocument[]): StarterDocument => ({
    _id: setId(family, setNames[name].slug),
    _type: 'tariffSet',
    title: `${setNames[name].title}, ${title}`,
    tariffs: list('tariffChoice', members, (member) => ({
      tariff: reference(member._id),
      ...(member === members[1] && { badge: line('Most popular'), isDefault: true }),
    })),
  })
  return [
    ...new Set(Object.values(tariffs).flat()),
    set('main', tariffs.main),
    set('afterTimer', tariffs.full),
    set('discount', tariffs.discount),
    set('discountAfterTimer', tariffs.full),
  ]
}
