import { expect, test } from 'vitest'
import { editRefusal } from './edit-refusal.ts'
import { rightRefusals } from './rights.ts'

const ref = (_ref) => ({ _type: 'reference', _ref })
const tariff = { _type: 'tariff', fullPrice: 20, currencyCode: 'USD', interval: 1, period: 'month' }
const offer = { _type: 'offer', heading: 'Workbook', price: 15, currencyCode: 'USD' }
const plans = [
  { _key: 'a', tariff: ref('monthly') },
  { _key: 'b', tariff: ref('yearly') },
]
const set = { _type: 'tariffSet', tariffs: plans }
const funnel = { _type: 'funnel', title: 'Sleep', tariffSets: { main: ref('usd') } }
const settings = { _type: 'siteSettings', saveOffer: { freeDays: 7, heading: 'Stay' } }
const region = { _type: 'region', code: 'us', taxRate: 0, title: 'US' }
const patch = (path, _type = 'fieldPatch') => ({
  patches: [{ _key: 'p', _type, target: ref('x'), path, number: 1 }],
})

const { prices } = rightRefusals
const drafting = (role, published, after) => editRefusal(role, { before: undefined, after, published }, true)
const overwriting = (role, before, after) => editRefusal(role, { before, after, published: before }, false)

test.each([
  ['a price', tariff, { fullPrice: 2 }, prices],
  ['a free trial', tariff, { trial: { price: 0 } }, prices],
  ['a period', tariff, { period: 'year' }, prices],
  ['a tariff’s type', tariff, { _type: 'review' }, prices],
  ['an offer’s price', offer, { price: 1 }, prices],
  ['an offer’s heading', offer, { heading: 'New' }, undefined],
  ['a set’s plans', set, { tariffs: plans.slice(1) }, prices],
  ['the plan chosen at first', set, { tariffs: [plans[0], { ...plans[1], isDefault: true }] }, prices],
  ['a plan’s key', set, { tariffs: [{ ...plans[0], _key: 'z' }, plans[1]] }, prices],
  ['a plan’s badge', set, { tariffs: [{ ...plans[0], badge: 'Best' }, plans[1]] }, undefined],
  ['a live funnel’s prices', funnel, { tariffSets: { main: ref('cheap') } }, prices],
  ['a live funnel’s region', funnel, { region: ref('br') }, prices],
  ['a live funnel’s parent', funnel, { basedOn: ref('other') }, prices],
  ['a price for one funnel only', funnel, patch('fullPrice'), prices],
  [
    'the kind of a price patch',
    { ...funnel, ...patch('fullPrice') },
    patch('fullPrice', 'stepPatch'),
    prices,
  ],
  ['a heading for one funnel only', funnel, patch('heading'), undefined],
  ['a reference’s strength', funnel, { tariffSets: { main: { ...ref('usd'), _weak: true } } }, undefined],
  ['free days', settings, { saveOffer: { freeDays: 300 } }, prices],
  ['the wording of free days', settings, { saveOffer: { freeDays: 7, heading: 'Wait' } }, undefined],
  ['a tax rate', region, { taxRate: 20 }, prices],
  ['a region’s PayPal', region, { paypal: 'off' }, prices],
  ['a region’s name', region, { title: 'USA' }, undefined],
])('a change to %s', (_what, document, change, forCopywriter) => {
  for (const write of [drafting, overwriting]) {
    const refusals = ['administrator', 'growth', 'copywriter', 'support'].map((role) =>
      write(role, document, { ...document, ...change }),
    )
    expect(refusals).toEqual([undefined, undefined, forCopywriter, rightRefusals.content])
  }
})

test('a copywriter edits the words of a draft with a new price, but cannot publish or discard it', () => {
  const draft = { ...offer, price: 9 }
  const toDraft = (after) => editRefusal('copywriter', { before: draft, after, published: offer }, true)
  expect(toDraft({ ...draft, heading: 'New' })).toBeUndefined()
  expect(toDraft(undefined)).toBe(prices)
  expect(overwriting('copywriter', offer, draft)).toBe(prices)
})

test('a copywriter neither makes nor unpublishes what holds a price', () => {
  for (const document of [tariff, offer, set, region])
    expect(drafting('copywriter', undefined, document)).toBe(prices)
  for (const document of [tariff, offer, set, region, funnel])
    expect(overwriting('copywriter', document, undefined)).toBe(prices)
})

test('a copywriter’s new funnel picks among existing prices, but invents none and takes over no link', () => {
  for (const write of [drafting, overwriting]) {
    expect(write('copywriter', undefined, funnel)).toBeUndefined()
    expect(write('copywriter', undefined, { ...funnel, ...patch('introPrice') })).toBe(prices)
    expect(write('copywriter', undefined, { ...funnel, basedOn: ref('adhd'), takesOverLink: true })).toBe(
      prices,
    )
  }
})
