import type { RouteInput } from '#core/api/contract.ts'
import { isCurrency } from '#core/money.ts'
import { FileFault } from '../../translations/files/file.ts'
import { entryOf } from '../reports/selection.ts'
import { columnsIn, currencyOfColumn, networkOf, type ColumnName } from './columns.ts'
import { amountReader } from './read-amounts.ts'
import { dateReader } from './read-dates.ts'
import type { Named, SpendLine } from './spend-block.ts'

export type SpendOptions = Omit<RouteInput<'POST /admin/results/spend'>, 'dry_run'>

export interface Table {
  header: string[]
  /** Each with its number in the file. */
  rows: [row: number, cells: string[]][]
  /** A workbook's numbers have one spelling. */
  decimalMark?: 'point'
  /** A workbook leaves out the empty cells at a row's end. */
  isRagged?: true
}

export interface SpendFile {
  network: string
  from: string
  to: string
  rows: number
  /** Every campaign that the file names, even at no cost. */
  campaigns: Named[]
  lines: SpendLine[]
  notes: string[]
}

const byDay =
  'Export it by day: at Meta choose Breakdown › Time › Day, at TikTok By Day, and at Google Segment › Time › Day.'
/** Google's `Total: Account` and TikTok's `Total of 12 results`, but not a campaign named `Total focus`. */
const total = /^(grand )?(totals?|totale|gesamt|summe|合計)( ?:.*| of \d.*)?$/i
const roundedId = /^\d[.,]?\d*e\+\d+$/i
const longestName = 500

/** Networks write `--` for nothing, and spreadsheets guard long ids as `="123"` or `'123`. */
const tidied = (cell = '') =>
  cell
    .trim()
    .replace(/^="(.*)"$/, '$1')
    .replace(/^'(?=[\d=+@-])/, '')
    .replace(/^(-{1,2}|[–—]|n\/a)$/i, '')

/** Meta's pivot tables add a row named `All` above each group. An ad set may be named so too, but is no sum of the others. */
function withoutSubtotals(lines: SpendLine[], level: 'adset' | 'ad'): SpendLine[] {
  const groups = Map.groupBy(lines, (line) =>
    JSON.stringify([line.date, line.campaign, level === 'ad' && line.adset]),
  )
  return [...groups.values()].flatMap((group) => {
    const parts = group.filter((line) => line[level][0] !== 'All')
    const sum = parts.reduce((all, { amount }) => all + amount, 0)
    const isSubtotal = (line: SpendLine) =>
      line[level][0] === 'All' && Math.abs(line.amount - sum) < parts.length
    return group.filter((line) => !isSubtotal(line))
  })
}

export function readTable({ header, rows, decimalMark, isRagged }: Table, options: SpendOptions): SpendFile {
  const columns = columnsIn(header)
  const cellOf = (cells: string[], name: ColumnName) => tidied(cells[columns[name] ?? -1])
  const dateColumn = columns.day === undefined ? 'starts' : 'day'
  if (columns[dateColumn] === undefined) throw new FileFault(`The report has no column for the day. ${byDay}`)
  if ((columns.campaign ?? columns.campaignId) === undefined)
    throw new FileFault(
      'The report has no column for the campaign. Add the campaign’s name to it, and export it again.',
    )
  const network = options.network ?? networkOf(header)
  if (!network)
    throw new FileFault('The columns do not show which network the report is from. Say which (network).')

  const notes = new Set<string>()
  const filled = rows.filter(
    ([, cells]) => cells.some((cell) => tidied(cell)) && cells.join() !== header.join(),
  )
  const costs = filled.filter(([, cells]) => {
    const isNamed = cellOf(cells, 'campaign') || cellOf(cells, 'campaignId')
    const isTotal = [tidied(cells[0]), cellOf(cells, 'campaign')].some((cell) => total.test(cell))
    const isRemark = cells.filter((cell) => tidied(cell)).length === 1 && !/^\d/.test(tidied(cells[0]))
    return isNamed && !isTotal && !isRemark && cellOf(cells, dateColumn) !== 'All'
  })
  const skipped = filled.length - costs.length
  if (skipped > 0)
    notes.add(
      `Left out ${skipped} ${skipped === 1 ? 'row that is a total or names' : 'rows that are totals or name'} no campaign.`,
    )
  const [costless] = costs.find(([, cells]) => !cellOf(cells, 'amount')) ?? []
  if (costless) notes.add(`Rows with no cost, such as row ${costless}, count as 0.`)
  const distinct = (name: ColumnName) => new Set(costs.map(([, cells]) => cellOf(cells, name)))
  const readDate = dateReader([...distinct(dateColumn), ...distinct('ends')], options.date_order)
  const readAmount = amountReader(distinct('amount'), options.decimal_mark ?? decimalMark)
  const dates = new Map<string, string | undefined>()

  function dateAt(cells: string[], name: ColumnName, row: number): string {
    const cell = cellOf(cells, name)
    const date = entryOf(dates, cell, () => readDate(cell, row))
    if (!date)
      throw new FileFault(`“${cell.slice(0, 40)}” in row ${row} is not a day like 2030-01-31. ${byDay}`)
    return date
  }
  function namedAt(cells: string[], level: 'campaign' | 'adset' | 'ad'): Named {
    const id = cellOf(cells, `${level}Id`)
    if (roundedId.test(id))
      notes.add(`A spreadsheet has rounded ids such as ${id}, so those rows are matched by name alone.`)
    return [cellOf(cells, level).slice(0, longestName), roundedId.test(id) ? '' : id.slice(0, longestName)]
  }
  function lineOf(row: number, cells: string[]): SpendLine {
    if (!isRagged && cells.length <= (columns.amount ?? 0))
      throw new FileFault(`Row ${row} ends before its cost. Is the file cut short?`)
    if (cells.slice(header.length).some((cell) => tidied(cell)))
      throw new FileFault(
        `Row ${row} has more cells than the header. A name or an amount with a comma needs quotes.`,
      )
    const date = dateAt(cells, dateColumn, row)
    if (dateColumn === 'starts' && columns.ends !== undefined && dateAt(cells, 'ends', row) !== date)
      throw new FileFault(`Row ${row} covers several days. ${byDay}`)
    const currency =
      cellOf(cells, 'currency').toUpperCase() ||
      currencyOfColumn(header[columns.amount ?? 0]) ||
      options.currency
    if (!currency) throw new FileFault('The report does not name its currency. Say which it is (currency).')
    if (!isCurrency(currency))
      throw new FileFault(`“${currency.slice(0, 40)}” in row ${row} is not a currency code like USD.`)
    const cost = cellOf(cells, 'amount')
    const [campaign, adset, ad] = [namedAt(cells, 'campaign'), namedAt(cells, 'adset'), namedAt(cells, 'ad')]
    return {
      date,
      source: network ?? '',
      campaign,
      adset,
      ad,
      currency,
      amount: cost ? readAmount(cost, currency, row) : 0,
    }
  }

  const read = costs.map(([row, cells]) => lineOf(row, cells))
  const [from, ...later] = [...new Set(read.map(({ date }) => date))].toSorted()
  if (!from) throw new FileFault('The report has a header, but no rows with a campaign and a cost.')
  const spent = read.filter(({ amount }) => amount !== 0)
  const lines = withoutSubtotals(withoutSubtotals(spent, 'ad'), 'adset')
  if (lines.length < spent.length) notes.add('Left out the subtotals named “All”.')
  const campaigns = [...new Map(read.map(({ campaign }) => [JSON.stringify(campaign), campaign])).values()]
  return {
    network,
    from,
    to: later.at(-1) ?? from,
    rows: read.length,
    campaigns,
    lines,
    notes: [...notes].slice(0, 5),
  }
}
