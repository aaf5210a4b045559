import type { SitePart, Variant, VariantName } from './model/site.ts'

const hostName = (host: string) => host.toLowerCase().replace(/:\d*$/, '')
const firstLabel = (host: string) => hostName(host).split('.')[0] ?? ''

/** The first label's rule also catches hosts like print.example.com, so the site settings can pin a host. */
export function variantForHost(host: string, pinnedHosts: SitePart['pinnedHosts']): VariantName {
  const name = hostName(host)
  const pinned = Object.hasOwn(pinnedHosts, name) ? pinnedHosts[name] : undefined
  return pinned ?? (/iq|int|arc/.test(firstLabel(host)) ? 'iq' : 'adhd')
}

export const variantOf = (site: Pick<SitePart, 'variants'>, name: VariantName): Variant =>
  site.variants[name] ?? site.variants.adhd

/** By the funnel's id and not the host, so that an ad's events reach one pixel wherever its link leads. */
export const pixelIdFor = ({ pixels }: Pick<SitePart, 'pixels'>, funnelId: string): string | undefined =>
  (funnelId.includes('iq') ? pixels?.iq : undefined) ?? pixels?.default

/** In order of preference; the first that is live is the host's default funnel. */
export function defaultFunnelIds(host: string, site: Pick<SitePart, 'variants' | 'pinnedHosts'>): string[] {
  const variant = variantForHost(host, site.pinnedHosts)
  const label = variant === 'iq' && !Object.hasOwn(site.pinnedHosts, hostName(host)) ? firstLabel(host) : ''
  const test = label.includes('int') ? ['intelligence'] : label.includes('arc') ? ['archetype'] : []
  return [...test, variantOf(site, variant).defaultFunnelId, site.variants.adhd.defaultFunnelId]
}
