import type { CohortResults } from '#core/api/results-figures.ts'
import type { BreakdownBy } from '#core/api/results-routes.ts'
import { DataTable, type TableColumn } from '../parts/data-table.tsx'
import { count, money, moneyIn, percent, ratio } from '../parts/format.ts'
import { colours, tint } from '../parts/look.ts'
import { byTitles } from '../view/names.ts'
import { useView } from '../view/view.ts'

export type Age = 'week' | 'month'
export const shownTitles = { retention: 'Retention', value: 'Lifetime value' }

type Line = CohortResults['total'] & { name: string }
type Reached = Line['ages'][number]

interface CohortTableProps {
  results: CohortResults
  by: BreakdownBy
  age: Age
  shown: keyof typeof shownTitles
}

export function CohortTable({ results: { total, cohorts, basis }, by, age, shown }: CohortTableProps) {
  const { nameOf } = useView()
  const currency = total.revenue.total?.currency ?? basis.currency
  const valueOf = (each: Reached | undefined) =>
    each ? (shown === 'retention' ? each.retention : moneyIn(each.lifetime_value, currency)) : null
  const highest = Math.max(...cohorts.flatMap(({ ages }) => ages.map((each) => valueOf(each) ?? 0)))

  const ageColumn = (index: number): TableColumn<Line> => ({
    title: `${byTitles[age]}\u00a0${index + 1}`,
    rank: ({ ages }) => valueOf(ages[index]),
    cell({ ages: { [index]: each } }) {
      if (!each) return null
      const text = shown === 'retention' ? percent(each.retention, 0) : money(each.lifetime_value)
      const Tag = each.is_complete ? 'span' : 'i'
      return <Tag title={`${count(each.retained)} of ${count(each.buyers)} still paid for`}>{text}</Tag>
    },
    style: ({ ages }) => ({
      minWidth: '3rem',
      background: tint(colours.main, 0.42 * Math.max(0, ratio(valueOf(ages[index]) ?? 0, highest) ?? 0)),
    }),
  })
  const refundRate = (line: Line) => ratio(line.refunded_buyers, line.buyers)
  const columns: TableColumn<Line>[] = [
    { title: byTitles[by], cell: ({ name }) => name },
    { title: 'Buyers', rank: ({ buyers }) => buyers, cell: ({ buyers }) => count(buyers) },
    { title: 'Refund rate', rank: refundRate, cell: (line) => percent(refundRate(line)) },
    {
      title: 'Revenue',
      rank: ({ revenue }) => moneyIn(revenue, currency),
      cell: ({ revenue }) => money(revenue),
    },
    ...total.ages.map((_, index) => ageColumn(index)),
  ]
  return (
    <DataTable
      label={`${shownTitles[shown]} by cohort`}
      columns={columns}
      items={cohorts.map((cohort) => ({ ...cohort, name: nameOf(by, cohort.key) }))}
      totals={[{ ...total, name: 'All buyers' }]}
    />
  )
}
