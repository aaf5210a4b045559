import { expect, test } from 'vitest'
import { cardErrorFor, cardErrors } from './card-errors.ts'
import { hasValidCheckDigit, testCardFor, testCards } from './test-cards.ts'

test('each of the 15 card codes has its message family', () => {
  expect(Object.entries(cardErrors).map(([code, { family }]) => `${code} ${family}`)).toEqual([
    '0.01 paymentFailed',
    '2.01 invalidData',
    '2.06 verificationFailed',
    '2.08 invalidNumber',
    '2.09 invalidExpiry',
    '2.11 paymentFailed',
    '3.01 cardIssue',
    '3.02 insufficientBalance',
    '3.04 limitReached',
    '3.07 brandNotSupported',
    '3.08 secondaryPaymentFailed',
    '3.10 secondaryPaymentFailed',
    '4.04 restrictedCard',
    '5.01 paymentFailed',
    '5.02 secondaryPaymentFailed',
  ])
})

test('a code that is not listed reads as a general, soft decline', () => {
  for (const code of ['3.1', 'constructor'])
    expect(cardErrorFor(code)).toEqual({ family: 'paymentFailed', hard: false })
})

test('every test card is distinct and passes the check that a card form makes', () => {
  const numbers = testCards.map((card) => card.number)
  expect([...new Set(numbers)].filter(hasValidCheckDigit)).toEqual(numbers)
})

test.each([
  ['4242 4242 4242 4242', { behaviour: 'pays' }],
  ['4111111111111111', { behaviour: 'declines', code: '0.01' }],
  ['4242424242424241', { behaviour: 'declines', code: '2.08' }],
])('only listed cards pay: %s', (number, outcome) => {
  expect(testCardFor(number)).toMatchObject(outcome)
})
