import { expect, test } from 'vitest'
import { calendarOf, firstDayOf } from './calendar.ts'

test.each([
  ['Asia/Kolkata', '2030-01-16', '2030-01-15T18:30:00Z', 24],
  ['Asia/Kathmandu', '2030-01-16', '2030-01-15T18:15:00Z', 24],
  ['America/St_Johns', '2030-01-16', '2030-01-16T03:30:00Z', 24],
  ['America/New_York', '2030-03-10', '2030-03-10T05:00:00Z', 23],
  ['Europe/Berlin', '2030-10-27', '2030-10-26T22:00:00Z', 25],
  ['Australia/Lord_Howe', '2030-10-06', '2030-10-05T13:30:00Z', 23.5],
  // Clocks go from midnight straight to one, and half a year later from one back to midnight.
  ['America/Havana', '2024-03-10', '2024-03-10T05:00:00Z', 23],
  ['America/Havana', '2024-11-03', '2024-11-03T04:00:00Z', 25],
])('in %s, %s begins at %s and has %d hours', (timeZone, date, begins, hours) => {
  const start = Date.parse(begins)
  const end = start + hours * 3_600_000
  expect(calendarOf(timeZone, date, date)).toMatchObject({ start, end })
  const year = calendarOf(timeZone, `${date.slice(0, 4)}-01-01`, `${date.slice(0, 4)}-12-31`)
  const day = year.dates.indexOf(date)
  expect([start - 1, start, end - 1, end].map(year.dayOf)).toEqual([day - 1, day, day, day + 1])
})

test('a week begins on Monday', () => {
  expect(['2030-01-06', '2030-01-07'].map((date) => firstDayOf('week', date))).toEqual([
    '2029-12-31',
    '2030-01-07',
  ])
})
