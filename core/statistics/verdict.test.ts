import { describe, expect, it } from 'vitest'
import { boundary } from './lift.ts'
import { periodsOf } from './periods.ts'
import { isSplitOff } from './split.ts'
import { verdictWords } from './verdict-words.ts'
import { judge } from './verdict.ts'

/** Every buyer of an arm pays the same. */
const tally = ([visitors, buyers, price = 1000]) => ({
  visitors,
  buyers,
  revenue_sum: buyers * price,
  revenue_sum_of_squares: buyers * price ** 2,
})

/** Arms are written `visitors buyers price`, and are due equal shares. */
function verdictOn(written, more = {}) {
  const tallies = written.split(', ').map((arm) => tally(arm.split(' ').map(Number)))
  const arms = tallies.map((each, index) => ({
    ...each,
    title: 'ABC'[index],
    expected_share: 1 / tallies.length,
  }))
  const verdict = judge({ arms, days: [{ arms }], currency: 'USD', ...more })
  const { headline, details } = verdictWords(verdict, arms)
  return { ...verdict, headline, text: details.join(' ') }
}

describe('a verdict', () => {
  it.each([
    ['0 0, 0 0', 'Too early to say'],
    ['300 2, 300 17', 'Too early to say'],
    ['2000 100, 2000 130', 'No winner yet'],
    ['20000 1000, 20000 1200', '“B” beats “A”'],
    ['20000 1200, 20000 1000', 'Keep “A”: it beats “B”'],
    ['1000 50, 1000 0', 'Keep “A”: it beats “B”'],
    ['1000 0, 1000 50', '“B” beats “A”'],
    ['20000 1000, 20000 1300 500', 'Keep “A”: it beats “B”'],
    ['20000 1000, 20000 700 2000', '“B” beats “A”'],
    ['20000 1000, 20000 1300 750', '“B” sells more often, but may not earn more'],
    ['20000 1300, 20000 1000 1350', '“B” sells less often, but may not earn less'],
    ['400000 20000, 400000 20050', 'No difference worth waiting for'],
    ['20000 1000, 18000 1200', 'The split is off, so these figures cannot be trusted'],
    ['20000 1000, 20000 1250, 20000 1300', '“C” beats “A”'],
    ['20000 1000, 20000 700, 20000 1010', 'No winner yet'],
    ['20000 1000, 20000 700, 20000 750', 'Keep “A”: it beats the other arms'],
    ['1000 30 0, 1000 30 0', 'No winner yet'],
    ['1000 60 -100, 1000 60', '“B” beats “A”'],
  ])('on %s is: %s', (arms, headline) => {
    const verdict = verdictOn(arms)
    expect(verdict.headline).toBe(headline)
    expect(verdict.text).not.toMatch(/NaN|Infinity|∞|undefined/)
  })

  it('gives the lift and its range', () => {
    // By hand: information 582.0, boundary 3.284, and the log of the ratio has an error of 0.0416.
    const { comparisons, text } = verdictOn('20000 1000, 20000 1200')
    expect(comparisons[1].conversion.estimate).toBeCloseTo(0.2)
    expect(text).toContain(
      '“B” earns 20% more per visitor. The true figure is very likely between 4.7% more and 38% more.',
    )
  })

  it('lets only revenue decide a test of prices', () => {
    const arms = '20000 1000, 20000 1300 800'
    expect(verdictOn(arms).outcome).toBe('winner')
    expect(verdictOn(arms, { changesPrices: true }).outcome).toBe('mixed')
  })

  it('says nothing of revenue when a rate is missing', () => {
    const { outcome, text } = verdictOn('20000 1000, 20000 1200', { currency: null })
    expect(outcome).toBe('winner')
    expect(text).not.toContain('earns')
  })

  it('names the arms that the winner has not been told apart from', () => {
    expect(verdictOn('20000 1000, 20000 1250, 20000 1300').text).toContain('whether it beats “B”')
    expect(verdictOn('20000 1000, 20000 1000, 20000 1300').rivals).toEqual([])
  })

  it('says how many more visitors would settle the gap', () => {
    const times = 1 + verdictOn('2000 100, 2000 120').visitorsToGo / 4000
    const grown = (factor) => [100, 120].map((buyers) => `${2000 * factor} ${buyers * factor}`).join(', ')
    expect(verdictOn(grown(times)).outcome).toBe('winner')
    expect(verdictOn(grown(times / 1.2)).outcome).toBe('undecided')
  })
})

it('the boundary is where the mixture’s likelihood ratio reaches one over the error rate', () => {
  // Integrated numerically, as a check on the closed form.
  const [information, z] = [400, boundary(400, 0.05)]
  let ratio = 0
  for (let lift = -1; lift < 1; lift += 0.001) {
    const prior = Math.exp(-((lift / 0.15) ** 2) / 2) / (0.15 * Math.sqrt(2 * Math.PI))
    ratio += 0.001 * prior * Math.exp(lift * z * Math.sqrt(information) - (lift ** 2 * information) / 2)
  }
  expect(ratio).toBeCloseTo(20, 3)
})

it.each([
  [[5000, 5100], [0.5, 0.5], false],
  [[5000, 5600], [0.5, 0.5], true],
  [[9000, 1000], [0.9, 0.1], false],
  [[40, 0], [0.5, 0.5], true],
  [[500, 0], [1, 0], false],
  [[500, 20], [1, 0], true],
  [[5e7, 5e7], [0.5, 0.5], false],
  [[5000, 9000], [null, null], undefined],
])('%j visitors at shares %j are off: %s', (visitors, shares, expected) => {
  const arms = visitors.map((count, arm) => ({ visitors: count, expected_share: shares[arm] }))
  expect(isSplitOff(arms)).toBe(expected)
})

it('periods end where the weights change, and each day is one when they are unknown', () => {
  const day = (...visitors) => visitors.map((count) => ({ ...tally([count, 0]), expected_visitors: count }))
  const days = [day(0, 0), day(90, 10), day(90, 10), day(180, 20), day(230, 70), day(280, 120)]
  const sizes = (periods) => periods.map((period) => period.map(({ visitors }) => visitors).join('/'))
  expect(sizes(periodsOf(days))).toEqual(['180/20', '100/100'])
  const unknown = days.map((arms) => arms.map((arm) => ({ ...arm, expected_visitors: null })))
  expect(sizes(periodsOf(unknown))).toEqual(['90/10', '90/10', '50/50', '50/50'])
})
