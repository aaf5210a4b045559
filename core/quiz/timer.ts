import type { Timer } from '../model/copy.ts'

/** From the wall clock, so neither a background tab nor a reload stretches it. An unlimited timer counts up. */
export function readTimer(
  timer: Timer,
  startedAt: number,
  now: number,
): { seconds: number; isExpired: boolean } {
  const elapsed = Math.max(0, Math.floor((now - startedAt) / 1000))
  if (timer.variant === 'unlimited') return { seconds: elapsed, isExpired: false }
  const seconds = Math.max(0, timer.value - elapsed)
  return { seconds, isExpired: seconds === 0 }
}
