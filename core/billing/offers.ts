import type { Offer, SalePart } from '../model/sale.ts'

/** The offers of a visitor's country, which are the only ones the server sells them. */
export function offersFor(sale: Pick<SalePart, 'upsells'>, country: string | undefined): Offer[] {
  const { countries } = sale.upsells.offers
  return (country && Object.hasOwn(countries, country) && countries[country]) || countries.default
}
