/** The part of a tax-inclusive amount that is tax, to the nearest minor unit. `rate` is a percentage. */
export const taxShare = (amount: number, rate: number): number => Math.round((amount * rate) / (100 + rate))
