import { expect, test } from 'vitest'
import { declineRule, disputeRule, hasJumped, hasSettled, usualShare } from './jump.ts'

test.each([
  ['a handful, all declined', 4, 4, 0.1, false],
  ['a small shop’s bad day', 8, 10, 0.1, true],
  ['a run of bad luck', 7, 20, 0.15, false],
  ['certain, but too small to matter', 2000, 10_000, 0.15, false],
  ['a large jump in a large shop', 350, 1000, 0.15, true],
  ['a shop whose renewals mostly fail anyway', 99, 100, 0.8, true],
])('declines: %s', (_, bad, total, usual, isJump) =>
  expect(hasJumped({ bad, total }, usual, declineRule)).toBe(isJump),
)

test.each([
  [2, 2, false],
  [3, 100, false],
  [4, 100, true],
  [50, 10_000, false],
  [70, 10_000, true],
])('%i disputes to %i payments, where 0.3%% is usual', (bad, total, isJump) =>
  expect(hasJumped({ bad, total }, 0.003, disputeRule)).toBe(isJump),
)

test('with no history the prior holds, and with much it gives way', () => {
  expect(usualShare({ bad: 0, total: 0 }, declineRule)).toBe(0.2)
  expect(usualShare({ bad: 100, total: 2000 }, declineRule)).toBeCloseTo(0.051, 3)
})

test('a share just under the threshold has not settled', () =>
  expect([24, 17].map((bad) => hasSettled({ bad, total: 100 }, 0.1, declineRule))).toEqual([false, true]))
