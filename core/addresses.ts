export const saleScreens = ['paywall', 'discount', 'checkout', 'offer', 'password', 'welcome'] as const
export type SaleScreen = (typeof saleScreens)[number]

/** A place in a funnel. The landing is the quiz with no step named. */
export type Place = { screen: 'quiz'; stepId?: string } | { screen: SaleScreen }

export const sitePages = [
  'account',
  'sign-in',
  'recover',
  'reset',
  'cancel',
  'link',
  'report',
  'open',
  'confirm-email',
  'cancel-contract',
  'withdraw',
  'higher-price',
  'seller',
] as const
export type SitePageName = (typeof sitePages)[number]

export function flowPath(funnelId: string, place: Place = { screen: 'quiz' }): string {
  const base = `/flow/${encodeURIComponent(funnelId)}`
  if (place.screen !== 'quiz') return `${base}/${place.screen}`
  return place.stepId ? `${base}/step/${encodeURIComponent(place.stepId)}` : base
}

/** Starts a funnel's test afresh. For a subscriber it is the test alone, and ends on the report. */
export const subscriberTestQuery = { name: 'start', value: 'test' }
export const subscriberTestPath = (funnelId: string): string =>
  `${flowPath(funnelId)}?${subscriberTestQuery.name}=${subscriberTestQuery.value}`

export const reportPath = (id: string): string => `/report?id=${encodeURIComponent(id)}`

export type Address = { language: string | undefined } & (
  | { kind: 'flow'; funnelId: string | undefined; place: Place }
  | { kind: 'page'; page: SitePageName }
  | { kind: 'unknown' }
)

function placeOf([first, stepId, ...rest]: string[]): Place | undefined {
  if (first === undefined) return { screen: 'quiz' }
  if (first === 'step') return stepId && rest.length === 0 ? { screen: 'quiz', stepId } : undefined
  const screen = saleScreens.find((each) => each === first)
  return screen && stepId === undefined ? { screen } : undefined
}

/** Reads a page's path. `funnelId` is undefined for `/` and `/flow/default`. */
export function parseAddress(pathname: string): Address {
  const segments = pathname.split('/').filter(Boolean)
  const language = /^[a-z]{2,3}(-[a-z0-9]{2,8})*$/i.test(segments[0] ?? '') ? segments.shift() : undefined
  const [first = 'flow', funnelId, ...rest] = segments
  const place = first === 'flow' ? placeOf(rest) : undefined
  if (place) return { language, kind: 'flow', funnelId: funnelId === 'default' ? undefined : funnelId, place }
  const page = funnelId === undefined ? sitePages.find((each) => each === first) : undefined
  return page ? { language, kind: 'page', page } : { language, kind: 'unknown' }
}
