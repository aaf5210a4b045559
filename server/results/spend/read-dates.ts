import { FileFault } from '../../translations/files/file.ts'
import { dayMs } from '../reports/calendar.ts'

export type DateOrder = 'day-first' | 'month-first'

const months = ['jan', 'feb', 'mar', 'apr', 'may', 'jun', 'jul', 'aug', 'sep', 'oct', 'nov', 'dec']
const time = String.raw`(?:[ T,]+\d{1,2}:\d\d.*)?`
const yearFirst = new RegExp(String.raw`^(\d{4})[-/.年] ?(\d\d?)[-/.月] ?(\d\d?)[.日]?${time}$`)
const compact = /^(20\d\d)(\d\d)(\d\d)$/
const yearLast = new RegExp(String.raw`^(\d\d?)([-/.]) ?(\d\d?)\2 ?(\d{4}|\d\d)${time}$`)
const monthName = String.raw`(?<month>${months.join('|')})[a-z]*\.?`
const worded = [String.raw`${monthName} (?<day>\d\d?)`, String.raw`(?<day>\d\d?)\.?[ -]${monthName}`].map(
  (start) => new RegExp(String.raw`^(?:[a-z]+,? )?${start},?[ -](?<year>\d{4}|\d\d)${time}$`, 'i'),
)
const spreadsheetDay = /^[3-9]\d{4}(\.\d+)?$/
const spreadsheetEpoch = Date.UTC(1899, 11, 30)

function dateOf(...[year = 0, month = 0, day = 0]: number[]): string | undefined {
  const date = new Date(Date.UTC(year < 100 ? 2000 + year : year, month - 1, day))
  const exists = date.getUTCMonth() === month - 1 && date.getUTCDate() === day
  return exists && date.getUTCFullYear() >= 2000 && year < 2200 ? date.toISOString().slice(0, 10) : undefined
}

function orderShownBy(cell: string): DateOrder | undefined {
  const [, first, mark, second] = yearLast.exec(cell) ?? []
  if (Number(first) > 12 || mark === '.') return 'day-first'
  return Number(second) > 12 ? 'month-first' : undefined
}

/** Reads a file's dates. One that settles whether the day comes first settles it for all. */
export function dateReader(cells: Iterable<string>, given?: DateOrder) {
  const order = given ?? [...cells].map(orderShownBy).find(Boolean)
  return (cell: string, row: number): string | undefined => {
    const ordered = yearFirst.exec(cell) ?? compact.exec(cell)
    if (ordered) return dateOf(...ordered.slice(1, 4).map(Number))
    if (spreadsheetDay.test(cell))
      return new Date(spreadsheetEpoch + Math.floor(Number(cell)) * dayMs).toISOString().slice(0, 10)
    const words = worded.map((pattern) => pattern.exec(cell)?.groups).find(Boolean)
    if (words)
      return dateOf(
        Number(words.year),
        months.indexOf(words.month?.toLowerCase() ?? '') + 1,
        Number(words.day),
      )
    const [, first, , second, year] = (yearLast.exec(cell) ?? []).map(Number)
    if (first === undefined || second === undefined || year === undefined) return undefined
    if (!order && first !== second)
      throw new FileFault(
        `The date “${cell}” in row ${row} can be read in two ways. Say whether the day or the month comes first (date_order).`,
      )
    return order === 'day-first' ? dateOf(year, second, first) : dateOf(year, first, second)
  }
}
