import { expect, it } from 'vitest'
import { filterIn, knownZone, scopeParams, withChanges } from './address.ts'
import { daysBefore, daysIn } from './ranges.ts'

const params = (query) => [...new URLSearchParams(query)]

it.each([
  ['', '2028-02-01', '2028-03-01'],
  ['range=yesterday', '2028-02-29', '2028-02-29'],
  ['range=7d', '2028-02-24', '2028-03-01'],
  ['range=month', '2028-03-01', '2028-03-01'],
  ['range=last-month', '2028-02-01', '2028-02-29'],
  ['range=all', '2027-12-31', '2028-03-01'],
  ['range=7d&from=2027-01-01&to=2027-01-05', '2027-01-01', '2027-01-05'],
  ['range=constructor', '2028-02-01', '2028-03-01'],
  ['from=2027-02-30&to=2027-03-05', '2028-02-01', '2028-03-01'],
  ['from=2027-03-05&to=2027-03-01', '2028-02-01', '2028-03-01'],
  ['from=2020-01-01&to=2027-03-01', '2028-02-01', '2028-03-01'],
])('on 1 March 2028, “%s” is %s to %s', (query, from, to) => {
  expect(daysIn(params(query), '30d', '2028-03-01', '2028-01-01')).toMatchObject({ from, to })
})

it('compares with as many days just before', () => {
  expect(daysBefore({ from: '2028-03-01', to: '2028-03-07' })).toEqual({
    from: '2028-02-23',
    to: '2028-02-29',
  })
})

it('keeps filters in the address, with an empty value for none', () => {
  const changed = withChanges(params('ad=x&by=day&zone=UTC'), { source: ['a&b,c', null], ad: undefined })
  expect(String(new URLSearchParams(scopeParams(changed)))).toBe('zone=UTC&source=a%26b%2Cc&source=')
  expect(filterIn(changed)).toEqual({ source: ['a&b,c', null] })
})

it('ignores a time zone that does not exist', () => {
  expect(['Asia/Kolkata', 'Mars/Olympus', ''].map(knownZone)).toEqual(['Asia/Kolkata', undefined, undefined])
})
