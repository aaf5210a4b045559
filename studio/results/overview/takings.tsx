import { styled } from 'styled-components'
import type { Figures } from '#core/api/results-figures.ts'
import { amounts } from '../parts/format.ts'
import { TextButton } from '../parts/look.ts'
import { metrics, type MetricName } from '../parts/metrics.ts'
import { Panel } from '../parts/panel.tsx'
import { useView } from '../view/view.ts'

const Lines = styled.dl`
  font-variant-numeric: tabular-nums;
  div {
    display: flex;
    justify-content: space-between;
    gap: 16px;
    padding: 6px 0;
  }
  div + div {
    border-top: 1px solid var(--card-border-color);
  }
  dt {
    flex: none;
  }
  dd {
    font-weight: 600;
    text-align: end;
  }
`

export function Takings({ total }: { total: Figures }) {
  const { change } = useView()
  const names: MetricName[] = [
    'sales',
    'refunds',
    'revenue',
    'per-buyer',
    'renewals',
    'refunded',
    'spend',
    'cost',
  ]
  const { amounts: parts, total: sum } = total.revenue
  return (
    <Panel
      title="Money"
      hint="Sales include tax. Revenue is what is left after tax and refunds."
      actions={!total.spend && <TextButton onClick={() => change({}, 'spend')}>Import ad spend</TextButton>}
    >
      <Lines>
        {names.map((name) => (
          <div key={name} title={metrics[name].help}>
            <dt>{metrics[name].title}</dt>
            <dd>{metrics[name].textOf(total)}</dd>
          </div>
        ))}
      </Lines>
      {sum && parts.some(({ currency }) => currency !== sum.currency) && (
        <small>Revenue before conversion: {amounts(parts)}</small>
      )}
    </Panel>
  )
}
