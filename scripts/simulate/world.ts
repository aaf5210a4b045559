import type { Random } from '#core/random.ts'
import type { AppContext } from '#server/context.ts'
import type { Bank } from './bank.ts'
import type { Plans } from './plans.ts'
import type { Processes } from './processes.ts'
import type { Timeline } from './timeline.ts'

/** What buyers and staff were told as it was committed. The audit holds the server to it. */
export interface Promises {
  cancellations: {
    subscriptionId: string
    /** The subscription that was cancelled, which for an add-on can be the main one. */
    cancelledId: string
    at: number
    hasLastRenewal: boolean
    endsAtOnce?: boolean
    undoneAt?: number
  }[]
  freeDays: { subscriptionId: string; at: number; until: number }[]
}

export interface World {
  context: AppContext
  random: Random
  timeline: Timeline
  processes: Processes
  bank: Bank
  plans: Plans
  promises: Promises
  /** False once the months are over, when people stop acting and everything left is allowed to settle. */
  hasFaults: () => boolean
  tally: (what: string) => void
  /** An error that no fault of the simulation excuses. */
  complain: (what: string, error?: unknown) => void
}
