import { expect, test } from 'vitest'
import {
  adSourceOf,
  attributionCookieValue,
  attributionInCookies,
  attributionInQuery,
  campaignOf,
  currentAttribution,
  withoutClickIds,
} from './attribution.ts'

const keptAsNamed = 'test campaign adset ad source placement adset_id ad_id media_source pixel_id'.split(' ')
const alsoKept = ['utm_source', 'utm_content', 'fbclid', 'ttclid', 'gclid', 'gbraid', 'wbraid']

test.each([
  ...[...keptAsNamed, ...alsoKept].map((name) => [name, name]),
  ['utm_medium', 'source'],
  ['utm_campaign', 'campaign'],
  ['utm_term', 'keyword'],
  ['utm_device', 'device'],
  ['utm_adgroup', 'adset_id'],
])('the parameter %s is kept as %s', (name, kept) => {
  expect(attributionInQuery(`?${name}=x1&email=a@example.com`)).toEqual({ [kept]: 'x1' })
})

test.each([
  ['a plain name beats its utm twin', '?utm_campaign=b&campaign=a', { campaign: 'a' }],
  ['an empty value gives way', '?campaign=%20&utm_campaign=b', { campaign: 'b' }],
  ['any script is kept', '?ad=%E6%98%A5+%3Cb%3E', { ad: '春 <b>' }],
  ['control characters become spaces', '?ad=a%00b%0A', { ad: 'a b' }],
  ['a long label is cut between characters', `?ad=${'a'.repeat(199)}😀`, { ad: 'a'.repeat(199) }],
  ['a click id that is no id is dropped', `?fbclid=a;b&ttclid=${'a'.repeat(1001)}`, {}],
])('%s', (_name, search, kept) => {
  expect(attributionInQuery(search)).toEqual(kept)
})

test('the cookie holds JSON, and always fits a browser', () => {
  const attribution = { campaign: 'a; b="春"', fbclid: 'click' }
  expect(attributionInCookies(`x_utm=1; _utm=${attributionCookieValue(attribution)}; b=2`)).toEqual(
    attribution,
  )
  const long = Object.fromEntries(keptAsNamed.map((name) => [name, '春'.repeat(200)]))
  const value = attributionCookieValue({ ...long, fbclid: 'click' })
  expect(value.length).toBeLessThan(4000)
  expect(attributionInCookies(`_utm=${value}`)).toMatchObject({ test: long.test, fbclid: 'click' })
})

test.each(['', '_utm=', '_utm=%', '_utm=null', '_utm=[1]', '_utm={"campaign":{},"other":"x"}'])(
  'the cookies %j hold no attribution',
  (cookies) => expect(attributionInCookies(cookies)).toEqual({}),
)

test('a tagged link replaces the cookie as a whole, and an untagged one leaves it', () => {
  const cookies = `_utm=${attributionCookieValue({ campaign: 'old', ad: 'old' })}`
  expect(currentAttribution('?campaign=new', cookies)).toEqual({ campaign: 'new' })
  expect(currentAttribution('?landing=owls', cookies)).toEqual({ campaign: 'old', ad: 'old' })
})

test.each([
  ['?source=facebook', 'facebook', 'facebook'],
  ['?utm_medium=TikTok', 'tiktok', 'tiktok'],
  ['?utm_source=google&utm_medium=cpc', 'google', 'google'],
  ['?utm_source=ig', 'facebook', 'facebook'],
  ['?ttclid=1', 'tiktok', 'tiktok'],
  ['?utm_source=Newsletter&utm_medium=email', undefined, 'newsletter'],
  ['?campaign=spring', undefined, undefined],
])('the link %s is of the ad network %s, and counts under %s', (search, network, source) => {
  const attribution = attributionInQuery(search)
  expect([adSourceOf(attribution), campaignOf(attribution).source]).toEqual([network, source])
})

test('only click ids wait for consent', () => {
  expect(withoutClickIds(attributionInQuery('?ad=1&gclid=2&fbclid=3&ttclid=4'))).toEqual({ ad: '1' })
})
