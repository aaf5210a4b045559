import { hour, minute } from '#server/billing/waits.ts'

interface Event {
  at: number
  happen: () => void
}

export type Timeline = ReturnType<typeof createTimeline>

const soon = 10 * minute

/** The clock, and what is going to happen outside the server. Times are in milliseconds. */
export function createTimeline(start: number) {
  let now = start
  let preciseUntil = start
  const latestFirst: Event[] = []

  function at(time: number, happen: () => void): void {
    let low = 0
    for (let high = latestFirst.length; low < high;) {
      const middle = (low + high) >> 1
      if ((latestFirst[middle]?.at ?? 0) > time) low = middle + 1
      else high = middle
    }
    latestFirst.splice(low, 0, { at: time, happen })
    if (time < now + soon) preciseUntil = Math.max(preciseUntil, time)
  }

  return {
    now: () => now,
    /** Each statement takes a millisecond, so that what happened first is never in doubt. */
    tick: () => ++now,
    at,
    after: (wait: number, happen: () => void) => at(now + wait, happen),
    sleep: (wait: number) => new Promise<void>((wake) => at(now + wait, wake)),
    /**
     * Moves to the next event or to `dueAt`, whichever is first. Time goes by whole hours, which makes
     * things collide, except while something is only minutes away.
     */
    advance(dueAt: number): void {
      const next = Math.min(dueAt, latestFirst.at(-1)?.at ?? Infinity)
      now = Math.max(now, next <= Math.max(now, preciseUntil) ? next : Math.ceil(next / hour) * hour)
      while ((latestFirst.at(-1)?.at ?? Infinity) <= now) latestFirst.pop()?.happen()
    },
  }
}
