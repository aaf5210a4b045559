import { TZDate } from '@date-fns/tz'
import type { ReportPeriod } from '#core/results/dimensions.ts'

export const dayMs = 86_400_000

/** Dates are `2030-01-31`, and belong to no time zone. */
export const addDaysTo = (date: string, days: number): string =>
  new Date(Date.parse(date) + days * dayMs).toISOString().slice(0, 10)

export const daysFrom = (from: string, to: string): number => (Date.parse(to) - Date.parse(from)) / dayMs

export const dateIn = (timeZone: string, time: Date): string =>
  new TZDate(time, timeZone).toISOString().slice(0, 10)

export function startOfDate(timeZone: string, date: string): number {
  const [year = 0, month = 0, day = 0] = date.split('-').map(Number)
  return new TZDate(year, month - 1, day, timeZone).getTime()
}

/** Weeks begin on Monday. */
export function firstDayOf(period: ReportPeriod, date: string): string {
  if (period === 'month') return `${date.slice(0, 8)}01`
  return period === 'week' ? addDaysTo(date, -((new Date(date).getUTCDay() + 6) % 7)) : date
}

export type Calendar = ReturnType<typeof calendarOf>

/** Each day runs from its own midnight to the next, so it may have 23 or 25 hours. */
export function calendarOf(timeZone: string, from: string, to: string) {
  const dates = Array.from({ length: daysFrom(from, to) + 1 }, (_, day) => addDaysTo(from, day))
  const starts = [...dates, addDaysTo(to, 1)].map((date) => startOfDate(timeZone, date))
  const [start = 0] = starts
  return {
    dates,
    start,
    end: starts.at(-1) ?? 0,
    /** The place in `dates` of a time from `start` up to `end`. */
    dayOf(time: number): number {
      let day = Math.min(Math.floor((time - start) / dayMs), dates.length - 1)
      while (time < (starts[day] ?? 0)) day--
      while (time >= (starts[day + 1] ?? Infinity)) day++
      return day
    },
  }
}
