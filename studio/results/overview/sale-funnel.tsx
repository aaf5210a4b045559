import { styled } from 'styled-components'
import type { Figures } from '#core/api/results-figures.ts'
import { count, percent, ratio } from '../parts/format.ts'
import { colours, TextButton, tint } from '../parts/look.ts'
import { Panel } from '../parts/panel.tsx'
import { useView } from '../view/view.ts'

const Stages = styled.ol`
  display: grid;
  flex: 1;
  align-content: space-between;
  gap: 10px;
  list-style: none;

  p {
    display: flex;
    align-items: baseline;
    gap: 8px;
  }
  b {
    margin-left: auto;
  }
  b + small {
    width: 3.1rem;
    text-align: end;
  }
  div {
    height: 14px;
    margin-top: 4px;
    border-radius: 3px;
  }
`

export function SaleFunnel({ total }: { total: Figures }) {
  const { change } = useView()
  const stages: [string, number][] = [
    ['Visitors', total.visitors],
    ['E-mail', total.emails],
    ['Paywall', total.paywalls],
    ['Checkout', total.checkouts],
    ['Purchase', total.buyers],
    ['Offers', total.offer_buyers],
  ]
  const at = (visitors: number) => `${(100 * visitors) / total.visitors}%`
  return (
    <Panel
      title="From visit to purchase"
      hint="The faint part of a bar was lost since the stage before."
      actions={<TextButton onClick={() => change({}, 'steps')}>Step by step</TextButton>}
    >
      <Stages>
        {stages.map(([title, reached], index) => {
          const before = stages[index - 1]?.[1]
          const paint = `${colours.main} ${at(reached)}, ${tint(colours.main, 0.2)} 0 ${at(before ?? reached)}, ${tint(colours.quiet, 0.1)} 0`
          return (
            <li key={title}>
              <p>
                <span>{title}</span>
                {Boolean(before) && <small>{percent(ratio(reached, before ?? 0), 0)} went on</small>}
                <b>{count(reached)}</b>
                <small>{percent(ratio(reached, total.visitors), index > 0 ? 1 : 0)}</small>
              </p>
              <div aria-hidden style={{ background: `linear-gradient(to right, ${paint})` }} />
            </li>
          )
        })}
      </Stages>
    </Panel>
  )
}
