import { day, later } from '../waits.ts'

/** Reports cover about a month at a time. */
export function* monthsOf(from: Date, to: Date): Generator<[Date, Date]> {
  for (let start = from; start <= to; start = later(start, 30 * day)) {
    const end = later(start, 30 * day)
    yield [start, end < to ? end : to]
  }
}

export const isWithin = (time: Date, from: Date, to: Date): boolean => time >= from && time <= to
