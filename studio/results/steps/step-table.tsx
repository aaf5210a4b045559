import type { StepResults } from '#core/api/results-figures.ts'
import { WithBar } from '../parts/bars.tsx'
import { DataTable, type TableColumn } from '../parts/data-table.tsx'
import { count, percent, ratio, seconds } from '../parts/format.ts'
import { colours } from '../parts/look.ts'

type Line = StepResults['steps'][number] & { place: number }

export function StepTable({ results: { steps, visitors } }: { results: StepResults }) {
  const worst = Math.max(...steps.map(({ drop_off }) => drop_off ?? 0))
  const columns: TableColumn<Line>[] = [
    {
      title: 'Step',
      cell: ({ place, title, is_conditional }) => (
        <>
          <small>{place}.</small> {title} {is_conditional && <small>· on a branch</small>}
        </>
      ),
    },
    {
      title: 'Views',
      help: 'Visitors who saw it.',
      rank: ({ views }) => views,
      cell: ({ views }) => <WithBar share={ratio(views, visitors)}>{count(views)}</WithBar>,
    },
    {
      title: 'Drop-off',
      help: 'The share of them who left here.',
      rank: ({ drop_off }) => drop_off,
      cell: ({ drop_off }) => (
        <WithBar share={ratio(drop_off ?? 0, worst)} colour={colours.bad}>
          {percent(drop_off)}
        </WithBar>
      ),
    },
    { title: 'Left here', rank: ({ left }) => left, cell: ({ left }) => count(left) },
    {
      title: 'Median time',
      rank: (step) => step.median_seconds,
      cell: (step) => seconds(step.median_seconds),
    },
    {
      title: 'Went on to buy',
      rank: ({ buyers, views }) => ratio(buyers, views),
      cell: ({ buyers, views }) => percent(ratio(buyers, views)),
    },
  ]
  return (
    <DataTable
      label="Steps"
      columns={columns}
      items={steps.map((step, index) => ({ ...step, place: index + 1 }))}
    />
  )
}
