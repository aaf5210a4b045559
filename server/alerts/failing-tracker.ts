import { trackerTitles, type Tracker } from '#core/tracking/tracker-names.ts'
import { hour, later } from '../billing/waits.ts'
import { deliveriesSince } from '../tracking/conversions/health.ts'
import { missingFor } from '../tracking/conversions/targets.ts'
import { counted, spanText, type Condition } from './condition.ts'

/** Longer than the longest wait between retries, so that a waiting event is always within it. */
const window = 2 * hour
const raisedAtShare = 0.05
const endedBelowShare = 0.01

export function failingTracker(tracker: Tracker): Condition {
  const name = trackerTitles[tracker]
  const secret = tracker === 'amplitude' ? 'API key in the site settings' : 'access token and the pixel'
  return {
    title: `${name} is not accepting events`,
    recoveryTitle: `${name} is accepting events again`,
    advice: `Check the ${secret}. Once it is fixed, “Send again” on the Alerts page delivers what was rejected.`,
    async look(context, { raisedAt }) {
      if (missingFor(context, tracker)) return raisedAt && `Events are no longer sent to ${name}.`
      const since = later(context.clock.now(), -window)
      const { sent, rejected, expired, stuck, lastError } = await deliveriesSince(context, tracker, since)
      const failed = rejected + expired + stuck
      const total = sent + failed
      if (total === 0) return undefined
      const ofAll = `of ${counted(total, 'event')} in ${spanText(window)}`
      if (raisedAt) return failed / total < endedBelowShare ? `${name} accepted ${sent} ${ofAll}.` : undefined
      if (failed / total < raisedAtShare) return undefined
      return `${name} did not accept ${failed} ${ofAll}.${lastError ? ` The latest error: ${lastError.message}` : ''}`
    },
  }
}
