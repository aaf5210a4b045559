import type { ComponentProps } from 'react'

/** A stretch of a ring around the origin, in percent of a turn, clockwise from three o'clock. */
export function RingArc({
  from,
  to,
  ...circle
}: { from: number; to: number } & Omit<ComponentProps<'circle'>, 'from' | 'to'>) {
  return (
    <circle
      fill="none"
      pathLength={100}
      strokeDasharray={`${Math.max(to - from, 0)} 200`}
      strokeDashoffset={-from}
      {...circle}
    />
  )
}
