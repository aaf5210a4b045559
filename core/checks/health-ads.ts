import { sendsAdEvents } from '../tracking/trackers.ts'
import { warning, type Check, type FunnelSubject } from './check.ts'

/** Off is the default. Turning them on is the editor's decision, and is never a silent one. */
export const healthAds: Check<FunnelSubject> = function* ({ funnel, quiz }) {
  if (!quiz.common.isHealthRelated || !sendsAdEvents(quiz)) return
  const sentence = `${funnel.name} asks about health and has ad events on. No answer is sent, but an ad network still learns who signed up and paid on this domain. That may need a consent of its own, and Meta may block the domain's events.`
  yield warning(funnel, 'adEvents', sentence)
}
