export const second = 1000
export const minute = 60 * second
export const hour = 60 * minute
export const day = 24 * hour

export const later = (time: Date, milliseconds: number): Date => new Date(time.getTime() + milliseconds)

export const providerTimeout = 20 * second

const waits = [30 * second, minute, 5 * minute, 15 * minute, hour, 6 * hour]

/** When to ask a provider again. The first wait outlasts a call that is still under way. */
export const nextCheck = (now: Date, checksSoFar: number): Date => later(now, waits[checksSoFar] ?? day)

/** A request that the provider has not seen by then can no longer arrive. */
export const longestTransit = 5 * minute

/** A refund may be sent again, so it is never checked while the last request could still arrive. */
export const nextRefundCheck = (now: Date, checksSoFar: number): Date =>
  nextCheck(now, checksSoFar + waits.findIndex((wait) => wait >= longestTransit))
