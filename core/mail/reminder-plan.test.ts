import { expect, test } from 'vitest'
import { comingReminders } from './reminder-plan.ts'

const phase = (kind, amount, interval, period) => ({
  kind,
  amount,
  interval,
  period,
  count: kind === 'full' ? undefined : 1,
})
const monthly = phase('full', 1998, 1, 'month')
const yearly = phase('full', 7998, 12, 'month')
const start = new Date('2030-01-31T12:00:00Z')

function planned(phases, { country = 'FR', period = 0, now = start } = {}) {
  const schedule = { phases, anchor: start, anchorPeriod: 0 }
  return comingReminders({ schedule, period, startedAt: start, country, noticeHours: 24 }, now).map(
    ({ kind, at }) => `${kind} ${at.toISOString().slice(0, 10)}`,
  )
}

test.each([
  ['a plain monthly plan gets none', [monthly], []],
  [
    'an intro price, 7 days before it ends',
    [phase('intro', 999, 1, 'month'), monthly],
    ['priceReminder 2030-02-21'],
  ],
  ['a first period at the same price gets none', [phase('intro', 1998, 1, 'month'), monthly], []],
  [
    'a long trial, 7 days before it ends',
    [phase('trial', 0, 14, 'day'), monthly],
    ['trialReminder 2030-02-07'],
  ],
  [
    'a short trial at once, and then its intro price',
    [phase('trial', 100, 3, 'day'), phase('intro', 999, 1, 'month'), monthly],
    ['trialReminder 2030-01-27', 'priceReminder 2030-02-24'],
  ],
  ['a trial that ends within the notice gets none', [phase('trial', 0, 1, 'day'), monthly], []],
  ['25 weeks are not long', [phase('full', 4000, 25, 'week')], []],
  [
    '26 weeks are, and are announced 20 days ahead',
    [phase('full', 4000, 26, 'week')],
    ['renewalReminder 2030-07-12', 'renewalReminder 2031-01-10'],
  ],
  [
    'a year at an intro price gets both',
    [phase('intro', 2639, 12, 'month'), yearly],
    ['renewalReminder 2031-01-11', 'priceReminder 2031-01-24', 'renewalReminder 2032-01-11'],
  ],
  [
    'a short trial of a yearly plan gets one mail, not two',
    [phase('trial', 1742, 7, 'day'), yearly],
    ['trialReminder 2030-01-31', 'renewalReminder 2031-01-18'],
  ],
])('%s', (_name, phases, expected) => expect(planned(phases)).toEqual(expected))

test.each(['US', null])('us-notices: a monthly plan in country %s is mentioned each year', (country) => {
  expect(planned([monthly], { country })[0]).toBe('yearlyReminder 2031-01-24')
  const later = { country, period: 37, now: new Date('2033-03-01T00:00:00Z') }
  expect(planned([monthly], later)[0]).toBe('yearlyReminder 2034-01-24')
  expect(planned([yearly], { country }).join()).not.toContain('yearly')
})

test('none is planned once it is too late to cancel', () => {
  const phases = [phase('intro', 999, 1, 'month'), monthly]
  expect(planned(phases, { now: new Date('2030-02-27T11:59:00Z') })).toHaveLength(1)
  expect(planned(phases, { now: new Date('2030-02-27T12:00:00Z') })).toEqual([])
})
