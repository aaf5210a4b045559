import type { Dimension } from '#core/results/dimensions.ts'
import { Loaded } from '../../kit/loaded.tsx'
import { BarList } from '../parts/bars.tsx'
import { count } from '../parts/format.ts'
import { TextButton } from '../parts/look.ts'
import { metrics } from '../parts/metrics.ts'
import { Panel } from '../parts/panel.tsx'
import { useReport, useView } from '../view/view.ts'

/** The most visited of a dimension. Choosing one filters by it. */
export function Leaders({ by, title }: { by: Dimension; title: string }) {
  const { scope, change, nameOf } = useView()
  const report = useReport('GET /admin/results/breakdown', { ...scope, by, limit: 6 })
  const showAll = (
    <TextButton aria-label={`All ${title.toLowerCase()}`} onClick={() => change({ by }, 'breakdown')}>
      All
    </TextButton>
  )
  return (
    <Panel title={title} actions={showAll}>
      <Loaded from={report}>
        {({ rows }) => (
          <BarList
            headings={['', 'Visitors', 'Per visitor']}
            bars={rows.map((row) => ({
              name: nameOf(by, row.key),
              size: row.visitors,
              figures: [count(row.visitors), metrics['per-visitor'].textOf(row)],
              onChoose: () => change({ [by]: [row.key] }),
            }))}
          />
        )}
      </Loaded>
    </Panel>
  )
}
