import { resultLimits } from '#core/api/results-routes.ts'
import { paramIn, type Params } from './address.ts'

/** Both days are included. */
export interface Days {
  from: string
  to: string
}

const dayMs = 86_400_000

const shifted = (date: string, days: number) =>
  new Date(Date.parse(date) + days * dayMs).toISOString().slice(0, 10)

export const lengthOf = ({ from, to }: Days): number => (Date.parse(to) - Date.parse(from)) / dayMs + 1

/** As many days, just before. */
export const daysBefore = (days: Days): Days => ({
  from: shifted(days.from, -lengthOf(days)),
  to: shifted(days.from, -1),
})

const lastDays = (count: number) => (today: string) => ({ from: shifted(today, 1 - count), to: today })
const monthUpTo = (to: string) => ({ from: `${to.slice(0, 8)}01`, to })

function allDays(today: string, firstDay: string): Days {
  const { from } = lastDays(resultLimits.days)(today)
  // The first visit can fall on the day before in another time zone.
  const first = shifted(firstDay, -1)
  return { from: first > from && first <= today ? first : from, to: today }
}

export const ranges = {
  today: { title: 'Today', days: lastDays(1) },
  yesterday: { title: 'Yesterday', days: (today: string) => lastDays(1)(shifted(today, -1)) },
  '7d': { title: 'Last 7 days', days: lastDays(7) },
  '30d': { title: 'Last 30 days', days: lastDays(30) },
  '90d': { title: 'Last 90 days', days: lastDays(90) },
  '365d': { title: 'Last 365 days', days: lastDays(365) },
  month: { title: 'This month', days: monthUpTo },
  'last-month': {
    title: 'Last month',
    days: (today: string) => monthUpTo(shifted(monthUpTo(today).from, -1)),
  },
  all: { title: 'All time', days: allDays },
}

export type RangeName = keyof typeof ranges
export const rangeNames = Object.keys(ranges) as RangeName[]

const isDate = (text = '') =>
  /^2[01]\d\d-\d\d-\d\d$/.test(text) && !Number.isNaN(Date.parse(text)) && shifted(text, 0) === text

/** What is wrong with days that someone typed, if anything. */
export function faultIn({ from, to }: Days): string | undefined {
  if (!isDate(from) || !isDate(to)) return 'Choose a first and a last day.'
  if (from > to) return 'The first day is after the last.'
  if (lengthOf({ from, to }) > resultLimits.days) return `Choose at most ${resultLimits.days} days.`
  return undefined
}

/** A named range moves with the day, so a saved link stays current. `range` is absent for fixed dates. */
export function daysIn(params: Params, usual: RangeName, today: string, firstDay = today) {
  const fixed = { from: paramIn(params, 'from') ?? '', to: paramIn(params, 'to') ?? '' }
  if (!faultIn(fixed)) return { ...fixed, range: undefined }
  const range = rangeNames.find((name) => name === paramIn(params, 'range')) ?? usual
  return { ...ranges[range].days(today, firstDay), range }
}
