import { expect, it } from 'vitest'
import { readRate, rebased } from './rates.ts'

it.each([
  ['1.08', 1.08],
  [' 1,08 ', 1.08],
  ['0,007', 0.007],
  ['1350', 1350],
  ['1,350', undefined],
  ['1,350.5', undefined],
  ['0', undefined],
  ['-1', undefined],
  ['$1', undefined],
])('reads the rate “%s” as %s', (typed, rate) => {
  expect(readRate(typed)).toBe(rate)
})

it('restates the rates for another reporting currency, or leaves them to be typed', () => {
  const settings = { time_zone: 'UTC', currency: 'USD', rates: { EUR: 1.25, BRL: 0.2 } }
  expect(rebased(settings, 'EUR')).toEqual({ USD: '0.8', EUR: '1', BRL: '0.16' })
  expect(rebased(settings, 'GBP')).toEqual({ USD: '', EUR: '', BRL: '' })
})
