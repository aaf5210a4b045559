import type { QuizPart } from '../model/quiz.ts'
import type { SitePart } from '../model/site.ts'
import { adEventNameOf, type FunnelEvent } from './events.ts'
import { analyticsEventOf, isForTagManager } from './outside-events.ts'
import { isConditional } from './steps.ts'
import { configuredTrackers, loadsAdScripts, sendsAdEvents } from './trackers.ts'

export interface Delivery {
  service: 'server' | 'amplitude' | 'meta' | 'tiktok' | 'tagManager'
  /** The event's name there. */
  name: string
  /** The last three are reasons why it does not go. */
  way: 'browser' | 'server' | 'both' | 'afterHealthConsent' | 'noId' | 'adsOff' | 'health'
}

/** Where an event goes for a visitor who has consented, and where it would go with other settings. */
export function destinationsOf(
  event: FunnelEvent,
  site: Pick<SitePart, 'pixels' | 'trackers'>,
  quiz: Pick<QuizPart, 'funnelId' | 'common' | 'quiz'>,
): Delivery[] {
  const { amplitude, metaPixelIds, tiktokPixelId, tagManagerId } = configuredTrackers(site, quiz.funnelId)
  const tellsAnswer =
    event.name === 'step_answer' || (event.name === 'step_view' && isConditional(quiz, event.properties.step))
  const isHeld = quiz.common.isHealthRelated && tellsAnswer
  const usualWay = event.name === 'purchase' ? 'both' : 'browser'
  const deliveries: Delivery[] = [
    { service: 'server', name: event.name, way: isHeld ? 'afterHealthConsent' : 'browser' },
  ]

  const analytics = analyticsEventOf(event, quiz)
  if (analytics)
    deliveries.push({ service: 'amplitude', name: analytics.name, way: amplitude ? usualWay : 'noId' })

  const name = adEventNameOf(event.name)
  if (!name) return deliveries
  const add = (service: Delivery['service'], id: string | undefined, way: Delivery['way']) =>
    deliveries.push({ service, name, way: !sendsAdEvents(quiz) ? 'adsOff' : id ? way : 'noId' })
  const pixelWay = loadsAdScripts(quiz) ? usualWay : 'server'
  add('meta', metaPixelIds[0], pixelWay)
  add('tiktok', tiktokPixelId, pixelWay)
  if (isForTagManager(name)) add('tagManager', tagManagerId, loadsAdScripts(quiz) ? 'browser' : 'health')
  return deliveries
}
