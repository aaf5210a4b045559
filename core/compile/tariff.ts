import type { Tariff } from '../model/sale.ts'
import { currencySymbol, formatMoney } from '../money.ts'
import { phasesOf, tariffIdOf, type Length, type Plan, type Stretch } from './plan.ts'
import { present } from './present.ts'
import { lengthText, termsOf, type Voice } from './terms.ts'

/** A month is 30 days, and twelve of them are 365. */
export function daysIn({ interval, period }: Length): number {
  if (period === 'month') return Math.floor(interval / 12) * 365 + (interval % 12) * 30
  return period === 'week' ? interval * 7 : interval
}

/** What `length` would cost at this rate, in fractional minor units. */
export const costFor = (rate: Stretch, length: Length): number =>
  rate.period === length.period
    ? (rate.amount * length.interval) / rate.interval
    : (rate.amount * daysIn(length)) / daysIn(rate)

const oneDay: Length = { interval: 1, period: 'day' }
export const oneMonth: Length = { interval: 1, period: 'month' }

/** Amounts are rounded against the seller: what one pays goes up, and what one saves goes down. */
export function tariffOf(plan: Plan, voice: Voice): Tariff {
  const { currencyCode, trial, first, renewal } = plan
  const money = (amount: number) => formatMoney(amount, currencyCode, voice.language)
  const id = tariffIdOf(plan)
  const phases = phasesOf(plan)
  const usual = Math.floor(costFor(renewal, first))
  const percents = usual > first.amount ? Math.min(Math.round(((usual - first.amount) * 100) / usual), 99) : 0
  const regular = percents > 0 ? usual : first.amount
  const perDay = Math.ceil(costFor(first, oneDay))
  const usualPerDay = Math.floor(costFor(renewal, oneDay))
  return present({
    id,
    productId: id,
    name: lengthText(voice.t, first),
    interval: first.interval,
    period: first.period,
    currency: currencySymbol(currencyCode, voice.language),
    currencyCode,
    phases,
    price: present({
      main: money(renewal.amount),
      regular: regular === renewal.amount ? undefined : money(regular),
      introductoryMain: money(first.amount),
      dueNow: money(phases[0].amount),
      divided: money(perDay),
      dividedCrossed: percents > 0 && usualPerDay > perDay ? money(usualPerDay) : undefined,
    }),
    introductoryDiscount: percents > 0 ? { percents, value: money(usual - first.amount) } : undefined,
    fullMonth: money(Math.ceil(costFor(renewal, oneMonth))),
    trialInterval: trial?.interval,
    trialPeriod: trial?.period,
    trialPrice: trial && money(trial.amount),
    ...termsOf(plan, voice),
  })
}
