import { expect, test } from 'vitest'
import { choosePage } from './choose-page.ts'

const adhd = { funnelId: 'adhd', version: 'v1', languages: ['en', 'de', 'pt'] }
const other = { funnelId: 'other', version: 'v2', languages: ['de', 'en'] }
const regions = [
  { code: 'default', countries: [] },
  { code: 'us', countries: ['US'] },
]
const live = {
  siteLanguages: ['en', 'de', 'pt'],
  site: () => ({ version: 's1', site: { pinnedHosts: {}, regions } }),
  funnel: (id) =>
    new Map([
      ['adhd', adhd],
      ['old', adhd],
      ['other', other],
    ]).get(id),
  formerIds: () => [],
  takerOf: (id, country) => (id === 'adhd' && country === 'AT' ? other : undefined),
  defaultFunnel: () => adhd,
}

function choose(address, fields = {}) {
  const [pathname, query] = address.split('?')
  return choosePage(
    { host: 'localhost', pathname, search: query ? `?${query}` : '', wantedLanguages: [], ...fields },
    live,
  )
}

test.each([
  ['/', 'adhd', true],
  ['/flow/default', 'adhd', true],
  ['/flow/other/', 'other', true],
  ['/?utm_campaign=x&funnel_id=other', 'other', true],
  ['/flow/default?funnel_id=other', 'other', true],
  ['/flow/adhd?funnel_id=other', 'adhd', true],
  ['/de/flow/adhd/step/age', 'adhd', false],
  ['/flow/adhd/checkout', 'adhd', false],
  ['/fr/flow/adhd', 'adhd', true],
])('%s shows the funnel %s (as its landing: %s)', (address, funnelId, isLanding) => {
  expect(choose(address)).toMatchObject({ status: 200, page: { flow: { funnelId, isLanding } } })
})

test.each([
  '/flow/nope',
  '/?funnel_id=nope',
  '/flow/adhd/nope',
  '/flow/adhd/step',
  '/faq',
  '/missing',
  '/account/x',
  '/flow/%E0%A4%A',
])('%s is not found', (address) => expect(choose(address)).toMatchObject({ status: 404, route: '/missing' }))

test('a renamed id redirects, keeping the language, the place and the query', () => {
  expect(choose('/de/flow/old/paywall?ad=1')).toEqual({ redirect: '/de/flow/adhd/paywall?ad=1' })
  expect(choose('/flow/ADHD')).toEqual({ redirect: '/flow/adhd' })
})

test.each([
  ['/de/flow/adhd', ['pt'], 'de', '/de'],
  ['/flow/adhd', ['pt', 'de'], 'pt', ''],
  ['/flow/adhd', [undefined, 'fr', 'pt-BR'], 'pt', ''],
  ['/flow/other', ['ja'], 'de', ''],
  ['/fr/account', [], 'en', ''],
])('%s for a visitor who wants %j is in %s', (address, wantedLanguages, language, pathPrefix) => {
  expect(choose(address, { wantedLanguages }).page).toMatchObject({ language, pathPrefix })
})

test('the country picks the region, and any other gets the default one', () => {
  expect(['US', 'FR', undefined].map((country) => choose('/', { country }).page.regionCode)).toEqual([
    'us',
    'default',
    'default',
  ])
})

test('a clone takes over its parent’s landing for its countries, and no visit that is under way', () => {
  const fromAustria = (address) => choose(address, { country: 'AT' })
  expect(fromAustria('/flow/adhd?landing=a&utm_source=x')).toEqual({
    redirect: '/flow/other?landing=a&utm_source=x',
  })
  expect(fromAustria('/de/flow/old')).toEqual({ redirect: '/de/flow/other' })
  expect(fromAustria('/').page).toMatchObject({ language: 'de', flow: { funnelId: 'other' } })
  expect(fromAustria('/flow/adhd/step/age').page.flow.funnelId).toBe('adhd')
  expect(choose('/flow/adhd', { country: 'US' }).page.flow.funnelId).toBe('adhd')
})
