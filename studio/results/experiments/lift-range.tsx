import { styled } from 'styled-components'
import type { Lift } from '#core/statistics/lift.ts'
import { isSettled } from '#core/statistics/verdict.ts'
import { change } from '../parts/format.ts'
import { colours } from '../parts/look.ts'

export const rangeText = ({ low, high }: Lift): string =>
  Number.isFinite(high) ? `${change(low)} to ${change(high)}` : `${change(low)} or more`

export const liftText = ({ estimate }: Lift): string =>
  Number.isFinite(estimate) ? change(estimate) : 'Far more'

const Cell = styled.span`
  display: inline-flex;
  align-items: center;
  gap: 2px 16px;
  > span {
    display: grid;
  }
  > b {
    min-width: 3.4rem;
    font-size: 15px;
  }
  svg {
    width: clamp(84px, 13vw, 180px);
    height: 26px;
    overflow: visible;
  }
  @media (max-width: 900px) {
    flex-direction: column-reverse;
    align-items: flex-end;
  }
`

interface LiftRangeProps {
  /** The arm's own conversion or revenue. */
  figure: string
  lift: Lift | undefined
  /** The lift at either edge, so that the bars of a table share a scale. */
  reach: number
  isTrusted: boolean
}

export function LiftRange({ figure, lift, reach, isTrusted }: LiftRangeProps) {
  const at = (value: number) => `${50 + 50 * Math.min(1, Math.max(-1, value / reach))}%`
  const trend = lift && isTrusted && isSettled(lift) ? (lift.estimate > 0 ? 'good' : 'bad') : undefined
  const colour = colours[trend ?? 'quiet']
  return (
    <Cell>
      {lift && (
        <>
          <svg aria-hidden>
            <line x2="100%" y1={13} y2={13} stroke={colours.line} />
            <line x1="50%" x2="50%" y2={26} stroke={colours.muted} />
            <line
              x1={at(lift.low)}
              x2={at(lift.high)}
              y1={13}
              y2={13}
              stroke={colour}
              strokeWidth={10}
              opacity={0.4}
            />
            <circle cx={at(lift.estimate)} cy={13} r={4} fill={colour} />
          </svg>
          <span>
            <b data-trend={trend}>{liftText(lift)}</b> <small>{rangeText(lift)}</small>
          </span>
        </>
      )}
      <b>{figure}</b>
    </Cell>
  )
}
