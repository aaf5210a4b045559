import type { Region } from './model/site.ts'

export function regionByCode(regions: Region[], code: string): Region {
  const region = regions.find((each) => each.code === code) ?? regions.find((each) => each.code === 'default')
  if (!region) throw new Error('The site has no default region.')
  return region
}

export const regionForCountry = (regions: Region[], country: string | undefined): Region =>
  regions.find((region) => country && region.countries.includes(country)) ?? regionByCode(regions, 'default')

/** Cloudflare sends XX for an unknown country and T1 for Tor. */
export function parseCountry(header: string | undefined): string | undefined {
  const code = header?.trim().toUpperCase()
  return code && /^[A-Z]{2}$/.test(code) && code !== 'XX' ? code : undefined
}
