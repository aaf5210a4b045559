import type { RouteInput } from '#core/api/contract.ts'
import type { Basis, ResultMoney } from '#core/api/results-figures.ts'
import { resultLimits } from '#core/api/results-routes.ts'
import { toMajorUnits } from '#core/money.ts'
import type { KnownExperiment } from '../reports/experiments.ts'
import type { Reports } from '../reports/reports.ts'
import { shareOf, type Query } from '../reports/selection.ts'
import { byteOrderMark, csvLines, type Cell } from './csv.ts'

export type TableRequest = Pick<RouteInput<'GET /admin/results/export'>, 'table' | 'by' | 'age'> & {
  funnel: string
  known: KnownExperiment[]
}

type Row = Record<string, Cell | ResultMoney>
type Table = (reports: Reports, query: Query, request: TableRequest) => Promise<{ basis: Basis; rows: Row[] }>

const tables: Record<TableRequest['table'], Table> = {
  async breakdown(reports, query, { by = 'day' }) {
    const { basis, rows, others } = await reports.breakdown(query, by, resultLimits.exportedRows)
    const named = rows.map(({ key, ...figures }) => ({ [by]: key ?? '(none)', ...figures }))
    if (!others) return { basis, rows: named }
    const { count, ...figures } = others
    return { basis, rows: [...named, { [by]: `(${count} others)`, ...figures }] }
  },
  async steps(reports, query, { funnel }) {
    const { basis, steps } = await reports.steps(query, funnel)
    const rows = steps.map(({ id, title, views, left, drop_off, median_seconds, buyers }) => ({
      funnel,
      step: id,
      title,
      views,
      left,
      drop_off,
      median_seconds,
      buyers,
    }))
    return { basis, rows }
  },
  async answers(reports, query, { funnel }) {
    const { basis, questions } = await reports.answers(query, funnel)
    const rows = questions.flatMap(({ id, title, respondents, options }) =>
      options.map((option) => ({ funnel, step: id, question: title, respondents, ...option })),
    )
    return { basis, rows }
  },
  async cohorts(reports, query, { by = 'month', age }) {
    const { basis, cohorts } = await reports.cohorts(query, by, age)
    const rows = cohorts.flatMap(({ key, ages }) =>
      ages.map(({ is_complete, ...figures }, count) => ({
        cohort: key ?? '(none)',
        [`${age}s_since_purchase`]: count,
        ...figures,
        complete: is_complete ? 'yes' : 'no',
      })),
    )
    return { basis, rows }
  },
  async experiments(reports, query, { known }) {
    const { basis, experiments } = await reports.experiments(query, known)
    const rows = experiments.flatMap((experiment) =>
      experiment.arms.map(({ key, title, visitors, emails, paywalls, buyers, revenue }) => ({
        experiment: experiment.key,
        arm: key,
        title,
        visitors,
        emails,
        paywalls,
        buyers,
        conversion: shareOf(buyers, visitors),
        revenue,
      })),
    )
    return { basis, rows }
  },
}

const isMoney = (cell: Row[string]): cell is ResultMoney => typeof cell === 'object' && cell !== null
const rounded = (cell: Cell) => (typeof cell === 'number' ? Math.round(cell * 1e6) / 1e6 : cell)

/** Money takes a column for each currency, in major units, and one for their total if there is any to convert. */
function columnsOf(name: string, rows: Row[], reporting: string): [string, (row: Row) => Cell][] {
  const moneyIn = (row: Row) => [row[name]].find(isMoney)
  const amounts = rows.flatMap((row) => moneyIn(row) ?? [])
  if (amounts.length === 0) return [[name, (row) => row[name] as Cell]]
  const found = new Set(amounts.flatMap((money) => money.amounts.map(({ currency }) => currency)))
  const currencies = found.size > 0 ? [...found].toSorted() : [reporting]
  const inCurrency = (currency: string) => (row: Row) => {
    const money = moneyIn(row)
    return (
      money && toMajorUnits(money.amounts.find((each) => each.currency === currency)?.amount ?? 0, currency)
    )
  }
  function inTotal(row: Row) {
    const total = moneyIn(row)?.total
    return total?.currency === reporting ? toMajorUnits(total.amount, reporting) : null
  }
  const columns = currencies.map((currency): [string, (row: Row) => Cell] => [
    `${name} (${currency})`,
    inCurrency(currency),
  ])
  return currencies.join() === reporting ? columns : [...columns, [`${name} (all in ${reporting})`, inTotal]]
}

export async function tableAsCsv(reports: Reports, query: Query, request: TableRequest): Promise<string> {
  const { basis, rows } = await tables[request.table](reports, query, request)
  const columns = Object.keys(rows[0] ?? {}).flatMap((name) => columnsOf(name, rows, basis.currency))
  // On every row, so that a row pasted elsewhere still says what it is.
  const rates = Object.entries(basis.rates).map(([code, rate]) => `1 ${code} = ${rate} ${basis.currency}`)
  const stated = {
    data: basis.data,
    time_zone: basis.time_zone,
    ...(rates.length > 0 && { rates: rates.join(', ') }),
  }
  return (
    byteOrderMark +
    csvLines([
      [...columns.map(([name]) => name), ...Object.keys(stated)],
      ...rows.map((row) => [...columns.map(([, cellOf]) => rounded(cellOf(row))), ...Object.values(stated)]),
    ])
  )
}
