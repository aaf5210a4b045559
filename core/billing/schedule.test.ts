import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { graceEnd, nextRetry, periodAt, periodStart, phaseOf } from './schedule.ts'

const full = (interval, period) => ({ kind: 'full', amount: 1998, interval, period })
const intro = (interval, period) => ({ kind: 'intro', amount: 999, interval, period, count: 1 })
const trial = (interval, period) => ({ kind: 'trial', amount: 100, interval, period, count: 1 })
const dayOf = (date) => date?.toISOString().slice(0, 10)

test.each([
  ['monthly from 31 January', '2031-01-31', [full(1, 'month')], ['2031-02-28', '2031-03-31', '2031-04-30']],
  [
    'monthly through a leap February',
    '2032-01-31',
    [intro(1, 'month'), full(1, 'month')],
    ['2032-02-29', '2032-03-31'],
  ],
  [
    'yearly from a leap day',
    '2032-02-29',
    [full(12, 'month')],
    ['2033-02-28', '2034-02-28', '2035-02-28', '2036-02-29'],
  ],
  ['weekly across a clock change', '2031-03-03', [full(2, 'week')], ['2031-03-17', '2031-03-31']],
  [
    'from the end of a trial',
    '2031-01-24',
    [trial(7, 'day'), intro(1, 'month'), full(1, 'month')],
    ['2031-01-31', '2031-02-28', '2031-03-31'],
  ],
  [
    'from the end of a trial of a month',
    '2031-01-31',
    [trial(1, 'month'), full(1, 'month')],
    ['2031-02-28', '2031-03-28'],
  ],
  [
    'three months, then monthly',
    '2031-08-31',
    [intro(3, 'month'), full(1, 'month')],
    ['2031-11-30', '2031-12-31'],
  ],
  [
    'four weeks, then monthly',
    '2031-01-03',
    [intro(4, 'week'), full(1, 'month')],
    ['2031-01-31', '2031-02-28', '2031-03-31'],
  ],
])('renewal dates count from the anchor in UTC: %s', (_name, start, phases, days) => {
  const schedule = { phases, anchor: new Date(`${start}T23:30:00Z`), anchorPeriod: 0 }
  expect(days.map((_day, index) => periodStart(schedule, index + 1).toISOString())).toEqual(
    days.map((day) => `${day}T23:30:00.000Z`),
  )
})

test('the trial and the intro price apply once', () => {
  const phases = [trial(3, 'day'), intro(1, 'month'), full(1, 'month')]
  expect([0, 1, 2, 50].map((period) => phaseOf(phases, period).amount)).toEqual([100, 999, 1998, 1998])
})

test('periods never overlap or leave a gap', async () => {
  const length = fc.tuple(fc.integer({ min: 1, max: 12 }), fc.constantFrom('day', 'week', 'month'))
  const anchors = fc.date({ min: new Date('2030-01-01'), max: new Date('2040-01-01'), noInvalidDate: true })
  const holds = fc.property(
    anchors,
    length,
    length,
    fc.integer({ min: 1, max: 14 }),
    (anchor, first, rest, period) => {
      const schedule = { phases: [intro(...first), full(...rest)], anchor, anchorPeriod: 0 }
      const start = periodStart(schedule, period)
      expect([periodAt(schedule, new Date(+start - 1), 0), periodAt(schedule, start, 0)]).toEqual([
        period - 1,
        period,
      ])
    },
  )
  await fc.assert(holds, { seed: 31, numRuns: 200 })
})

test('retries fall 2, 7, 14 and 21 days after the first failure', () => {
  const failure = new Date('2031-03-01')
  const after = ['2031-03-01', '2031-03-02', '2031-03-03', '2031-03-08', '2031-03-15', '2031-03-22']
  expect(after.map((day) => dayOf(nextRetry(failure, new Date(day))))).toEqual([
    '2031-03-03',
    '2031-03-03',
    '2031-03-08',
    '2031-03-15',
    '2031-03-22',
    undefined,
  ])
  expect(dayOf(graceEnd(failure))).toBe('2031-03-22')
})

test.each([
  [0, []],
  [1, ['2031-03-02']],
  [7, ['2031-03-03', '2031-03-08']],
  [30, ['2031-03-03', '2031-03-08', '2031-03-15', '2031-03-22', '2031-03-31']],
])('with %i days of grace, the last retry falls as they end', (graceDays, days) => {
  const failure = new Date('2031-03-01')
  const retries = []
  for (let at = nextRetry(failure, failure, graceDays); at; at = nextRetry(failure, at, graceDays))
    retries.push(dayOf(at))
  expect(retries).toEqual(days)
})
