import { createInstance, Identify } from '@amplitude/analytics-browser/lite'
import type { Visit } from '#core/api/visit.ts'
import type { QuizPart } from '#core/model/quiz.ts'
import { analyticsEventOf } from '#core/tracking/outside-events.ts'
import type { Trackers } from '#core/tracking/trackers.ts'
import { readSavedAnswers } from '#web/shared/saved-progress.ts'
import type { Destination } from './destination.ts'

const eventsToUpload = 30

/** The SDK itself saves up to 1,000 unsent events. */
const defaults = {
  sessionTimeout: 30 * 60_000,
  flushIntervalMillis: 30_000,
  // In this SDK, the size of a batch and no trigger.
  flushQueueSize: 100,
  cookieOptions: { expiration: 365 },
}

interface Options {
  project: NonNullable<Trackers['amplitude']>
  quiz: QuizPart
  visit: Visit
  userProperties: Record<string, string | string[] | undefined>
  isAllowed(): boolean
}

/** The SDK's lite build has no autocapture, which would send the words of each answer, and no remote settings. */
export async function openAmplitude(options: Options): Promise<Destination> {
  const { project, quiz, visit, userProperties, isAllowed } = options
  const amplitude = createInstance()
  let waiting = 0
  await amplitude.init(project.apiKey, {
    ...defaults,
    serverZone: project.zone,
    deviceId: visit.visitor_id,
    // Opting out would still upload what is queued, and leave a cookie to say so.
    httpClient: {
      async send(url, init) {
        waiting = 0
        return isAllowed() ? fetch(url, init) : new Response('{"code":200}')
      },
    },
  }).promise

  const identity = new Identify()
  for (const [name, value] of Object.entries(userProperties)) if (value?.length) identity.set(name, value)
  amplitude.identify(identity)

  function upload() {
    waiting = 0
    amplitude.flush()
  }
  document.addEventListener('visibilitychange', () => document.hidden && upload())

  return {
    send(event) {
      const sent = analyticsEventOf(event, quiz)
      if (!sent) return
      const userId = readSavedAnswers(quiz.funnelId)?.customer.customer_id
      if (userId) amplitude.setUserId(userId)
      amplitude.track(
        sent.name,
        { ...sent.properties },
        { insert_id: event.id, time: event.at, ...sent.revenue },
      )
      if (++waiting >= eventsToUpload) upload()
    },
    onConsent(isGiven) {
      // Empties the queue, into nothing.
      if (!isGiven) upload()
    },
  }
}
