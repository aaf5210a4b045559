import type { AppContext } from '../context.ts'

/** The condition's own past. */
export interface History {
  /** Set while its alert is open. */
  raisedAt: Date | undefined
  /** When the last one ended. */
  recoveredAt: Date | undefined
}

export interface Condition {
  title: string
  recoveryTitle: string
  advice: string
  /** A sentence with the figures when the alert should be raised, or with one open, ended. Otherwise nothing. */
  look(context: AppContext, history: History): Promise<string | undefined>
}

export const counted = (count: number, noun: string): string =>
  `${count.toLocaleString('en')} ${noun}${count === 1 ? '' : 's'}`

export function durationText(ms: number): string {
  const minutes = Math.round(ms / 60_000)
  if (minutes < 120 && minutes !== 60) return counted(minutes, 'minute')
  const hours = Math.round(minutes / 60)
  return hours < 48 ? counted(hours, 'hour') : counted(Math.round(hours / 24), 'day')
}

/** `the last hour`, `the last 3 days`. */
export const spanText = (ms: number): string => `the last ${durationText(ms).replace(/^1 /, '')}`
