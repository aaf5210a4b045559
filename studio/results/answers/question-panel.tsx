import type { AnswerResults } from '#core/api/results-figures.ts'
import { liftOf } from '#core/statistics/lift.ts'
import { noVisitors } from '#core/statistics/periods.ts'
import { isSettled } from '#core/statistics/verdict.ts'
import { WithBar } from '../parts/bars.tsx'
import { DataTable, type TableColumn } from '../parts/data-table.tsx'
import { count, money, nothing, percent, ratio } from '../parts/format.ts'
import { Panel } from '../parts/panel.tsx'

type Question = AnswerResults['questions'][number]
type Option = Question['options'][number]

export function QuestionPanel({ question, errorRate }: { question: Question; errorRate: number }) {
  const { title, respondents, buyers, is_multiple, options } = question

  function conversionOf(option: Option) {
    const own = { ...noVisitors, visitors: option.visitors, buyers: option.buyers }
    const rest = { ...noVisitors, visitors: respondents - own.visitors, buyers: buyers - own.buyers }
    const lift = liftOf([[rest, own]], { base: 0, arm: 1, measure: 'conversion', errorRate })
    if (!lift || !isSettled(lift)) return percent(option.conversion)
    const isBetter = lift.estimate > 0
    return (
      <b
        data-trend={isBetter ? 'good' : 'bad'}
        title={`The others buy at ${percent(ratio(rest.buyers, rest.visitors))}`}
      >
        {isBetter ? '↑' : '↓'} {percent(option.conversion)}
      </b>
    )
  }

  const narrow = () => ({ width: '13%' })
  const columns: TableColumn<Option>[] = [
    { title: 'Answer', cell: ({ text }) => text },
    {
      title: 'Share',
      style: narrow,
      rank: ({ share }) => share,
      cell: ({ share }) => <WithBar share={share}>{percent(share, 0)}</WithBar>,
    },
    { title: 'Conversion', style: narrow, rank: ({ conversion }) => conversion, cell: conversionOf },
    {
      title: 'Per\u00a0visitor',
      help: 'Revenue per visitor',
      style: narrow,
      cell: (option) => (option.visitors > 0 ? money(option.revenue_per_visitor) : nothing),
    },
    { title: 'Visitors', style: narrow, cell: ({ visitors }) => count(visitors) },
  ]
  const hint = `${count(respondents)} answered, and ${percent(ratio(buyers, respondents))} of them bought.${is_multiple ? ' Each could choose several.' : ''}`
  return (
    <Panel title={title} hint={hint}>
      <DataTable label={title} columns={columns} items={options} />
    </Panel>
  )
}
