import type { Lift } from '#core/statistics/lift.ts'
import { isSettled } from '#core/statistics/verdict.ts'
import { change, nothing } from '../parts/format.ts'
import { colours } from '../parts/look.ts'

export const rangeText = ({ low, high }: Lift): string =>
  Number.isFinite(high) ? `${change(low)} to ${change(high)}` : `${change(low)} or more`

export const liftText = ({ estimate }: Lift): string =>
  Number.isFinite(estimate) ? change(estimate) : 'Far more'

const width = 130

/** `reach` is the lift at either edge, so that the bars of a table share a scale. */
export function LiftRange({ lift, reach, isTrusted }: { lift?: Lift; reach: number; isTrusted: boolean }) {
  if (!lift) return nothing
  const at = (value: number) => ((Math.min(1, Math.max(-1, value / reach)) + 1) / 2) * (width - 8) + 4
  const trend = isTrusted && isSettled(lift) ? (lift.estimate > 0 ? 'good' : 'bad') : undefined
  const colour = colours[trend ?? 'quiet']
  return (
    <span style={{ display: 'inline-flex', alignItems: 'center', gap: 10 }}>
      <span style={{ display: 'grid' }}>
        <b data-trend={trend}>{liftText(lift)}</b> <small>{rangeText(lift)}</small>
      </span>
      <svg aria-hidden width={width} height={30}>
        <path d={`M4 15H${width - 4}`} stroke={colours.line} />
        <path d={`M${at(0)} 2v26`} stroke={colours.muted} />
        <path d={`M${at(lift.low)} 15H${at(lift.high)}`} stroke={colour} strokeWidth={10} opacity={0.4} />
        <circle cx={at(lift.estimate)} cy={15} r={4} fill={colour} />
      </svg>
    </span>
  )
}
