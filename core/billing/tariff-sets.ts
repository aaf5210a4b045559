import type { SalePart, TariffSet, TariffSetName } from '../model/sale.ts'

export type SalePage = 'paywall' | 'discount'

/** A visitor's deadlines as ISO times. Null never runs out. */
export interface Deadlines {
  main_deadline: string | null
  discount_unlocked: boolean
  discount_deadline: string | null
}

export const priceHoldMinutes = 15

/** `now` is in milliseconds, on the server's clock. */
export const isRunning = (deadline: string | null, now: number): boolean =>
  deadline === null || now < Date.parse(deadline)

/** The discount page has the paywall's prices until the server has unlocked it. */
export function tariffSetNameFor(page: SalePage, deadlines: Deadlines, now: number): TariffSetName {
  if (page === 'discount' && deadlines.discount_unlocked) {
    return isRunning(deadlines.discount_deadline, now) ? 'discount' : 'discountAfterTimer'
  }
  return isRunning(deadlines.main_deadline, now) ? 'main' : 'afterTimer'
}

export const tariffSetFor = (
  sale: Pick<SalePart, 'tariffSets'>,
  page: SalePage,
  deadlines: Deadlines,
  now: number,
): TariffSet =>
  sale.tariffSets[tariffSetNameFor(page, deadlines, now)] ??
  sale.tariffSets[tariffSetNameFor('paywall', deadlines, now)] ??
  sale.tariffSets.afterTimer
