import { describe, expect, it } from 'vitest'
import { testCards } from '#core/billing/test-cards.ts'
import { caretAfterFormatting, faultyFields, formatCardNumber, formatExpiry } from './card-input.ts'

const today = new Date(2027, 2, 31, 12)
const card = { number: '4242 4242 4242 4242', expiry: '03/27', securityCode: '123' }

describe('card fields', () => {
  it.each([
    ['4242424242424242', '4242 4242 4242 4242'],
    ['4242-4242 42', '4242 4242 42'],
    ['378282246310005999', '3782 822463 10005'],
    ['４２４２４', '4242 4'],
    ['card', ''],
  ])('groups the number as the card prints it: %s', (typed, shown) => {
    expect(formatCardNumber(typed)).toBe(shown)
  })

  it.each([
    ['1230', '12/30'],
    ['330', '03/30'],
    ['1/30', '01/30'],
    ['12 / 2030', '12/30'],
    ['12/203', '12/3'],
    ['12/', '12'],
    ['1', '1'],
  ])('reads an expiry date however it is typed: %s', (typed, shown) => {
    expect(formatExpiry(typed)).toBe(shown)
  })

  it.each([
    [{}, []],
    [{ expiry: '02/27' }, ['expiry']],
    [{ expiry: '13/30' }, ['expiry']],
    [{ expiry: '12' }, ['expiry']],
    [{ number: '4242 4242 4242 4241' }, ['number']],
    [{ number: '3782 822463 10005' }, ['securityCode']],
    [{ number: '', expiry: '', securityCode: '' }, ['number', 'expiry', 'securityCode']],
  ])('names the fields that cannot be right: %j', (change, faults) => {
    expect(faultyFields({ ...card, ...change }, today)).toEqual(faults)
  })

  it('lets every test card through to the provider', () => {
    expect(testCards.flatMap(({ number }) => faultyFields({ ...card, number }, today))).toEqual([])
  })

  it('keeps the caret in place when a digit is corrected in the middle', () => {
    expect(caretAfterFormatting('42429 4242', 5, '4242 9424 2')).toBe(6)
  })
})
