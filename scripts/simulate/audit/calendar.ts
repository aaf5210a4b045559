import type { Phases } from '#core/billing/schedule.ts'
import type { Phase } from '#core/model/sale.ts'
import { day } from '#server/billing/waits.ts'

// The audit's own reckoning of periods. It shares no code with the schedule that it checks.

export interface Span {
  from: number
  until: number
}

function addPeriods(anchor: number, { interval, period }: Phase, count: number): number {
  if (period !== 'month') return anchor + count * interval * (period === 'week' ? 7 : 1) * day
  const date = new Date(anchor)
  const [year, month] = [date.getUTCFullYear(), date.getUTCMonth() + count * interval]
  const lastDay = new Date(Date.UTC(year, month + 1, 0)).getUTCDate()
  return Date.UTC(year, month, Math.min(date.getUTCDate(), lastDay)) + (anchor % day)
}

/** The period that holds `time`. `restartAt` is where the latest free days end. */
export function periodHolding(time: number, phases: Phases, startedAt: number, restartAt?: number): Span {
  const [first] = phases
  const regular = phases.at(-1) ?? first
  const anchor = restartAt ?? (first.kind === 'trial' ? addPeriods(startedAt, first, 1) : startedAt)
  if (time < anchor) return { from: startedAt, until: anchor }
  let count = 0
  while (addPeriods(anchor, regular, count + 1) <= time) count++
  return { from: addPeriods(anchor, regular, count), until: addPeriods(anchor, regular, count + 1) }
}
