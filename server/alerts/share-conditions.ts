import { max } from 'date-fns/max'
import { day, hour, later } from '../billing/waits.ts'
import type { AppContext } from '../context.ts'
import { counted, spanText, type Condition } from './condition.ts'
import {
  declineRule,
  disputeRule,
  hasJumped,
  hasSettled,
  usualShare,
  type JumpRule,
  type Share,
} from './jump.ts'
import { declinesIn, disputesIn, type Span } from './payment-counts.ts'

interface Watch {
  rule: JumpRule
  /** The short one sees a sudden jump, and the long one a jump in a small shop. */
  windows: [number, number]
  baseline: number
  /** Cases that show a recovery before the long window has passed. */
  enough: number
  measure(context: AppContext, span: Span): Promise<Share>
  describe(share: Share): string
}

const percent = (share: number) =>
  share.toLocaleString('en', { style: 'percent', maximumFractionDigits: share < 0.05 ? 1 : 0 })

const lookAt =
  (watch: Watch): Condition['look'] =>
  async (context, { raisedAt, recoveredAt }) => {
    const { rule, windows, baseline } = watch
    const now = context.clock.now()
    // An open alert keeps the baseline from before it, so that a lasting fault does not soon pass for normal.
    const baselineEnd = later(max([raisedAt ?? now, later(now, -baseline)]), -windows[1])
    let usual: number | undefined
    for (const window of windows) {
      const start = later(now, -window)
      // What raised or ended an alert is not counted again.
      const from = max([start, raisedAt ?? recoveredAt ?? start])
      const share = await watch.measure(context, { from, to: now })
      const isWhole = window === windows[1] && from.getTime() === start.getTime()
      if (raisedAt ? share.total < watch.enough && !isWhole : share.bad < rule.fewestBad) continue
      usual ??= usualShare(
        await watch.measure(context, { from: later(baselineEnd, -baseline), to: baselineEnd }),
        rule,
      )
      if ((raisedAt ? hasSettled : hasJumped)(share, usual, rule)) {
        const figures = `${watch.describe(share)}, or ${percent(share.bad / share.total)}`
        return `In ${spanText(now.getTime() - from.getTime())}, ${figures}. About ${percent(usual)} is usual.`
      }
      if (raisedAt) return undefined
    }
    return undefined
  }

const declines = {
  rule: declineRule,
  windows: [hour, day],
  baseline: 14 * day,
  enough: 20,
} satisfies Partial<Watch>

export const checkoutDeclines: Condition = {
  title: 'Declines at the checkout have jumped',
  recoveryTitle: 'Declines at the checkout are back to normal',
  advice:
    'Look at the decline reasons in your payment provider’s dashboard, and at its status page. A burst of new addresses can mean that someone is testing stolen cards.',
  look: lookAt({
    ...declines,
    measure: (context, span) => declinesIn(context, span, 'subscription'),
    describe: ({ bad, total }) => `the bank declined ${bad} of ${counted(total, 'buyer')}`,
  }),
}

export const renewalDeclines: Condition = {
  title: 'Declined renewals have jumped',
  recoveryTitle: 'Declined renewals are back to normal',
  advice:
    'Look at the decline reasons in your payment provider’s dashboard. Declined renewals are retried during the grace period.',
  look: lookAt({
    ...declines,
    measure: (context, span) => declinesIn(context, span, 'renewal'),
    describe: ({ bad, total }) => `the bank declined ${bad} of ${counted(total, 'renewal')}`,
  }),
}

export const disputeJump: Condition = {
  title: 'Disputes have jumped',
  recoveryTitle: 'Disputes are back to normal',
  advice:
    'Read their reasons in your payment provider’s dashboard, and check that prices and renewal terms are plain on the paywall. Each buyer’s record of agreement is under Customers.',
  look: lookAt({
    rule: disputeRule,
    windows: [day, 7 * day],
    baseline: 28 * day,
    enough: 1000,
    measure: disputesIn,
    describe: ({ bad, total }) =>
      `there were ${counted(bad, 'dispute')} to ${counted(total, 'payment')}`.replace('were 1 ', 'was 1 '),
  }),
}
