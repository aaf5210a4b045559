import type { QuizPart } from '../model/quiz.ts'
import type { SitePart } from '../model/site.ts'
import { pixelIdFor } from '../variants.ts'

/** The outside services that a funnel reports to, once the visitor's consent allows it. */
export interface Trackers {
  amplitude?: { apiKey: string; zone: 'US' | 'EU' } | undefined
  /** The funnel's own pixel comes first. A link's `pixel_id` may choose among them. */
  metaPixelIds: string[]
  tiktokPixelId?: string | undefined
  tagManagerId?: string | undefined
}

type Funnel = Pick<QuizPart, 'funnelId' | 'common'>
type Site = Pick<SitePart, 'pixels' | 'trackers'>

export const sendsAdEvents = ({ common }: Pick<QuizPart, 'common'>): boolean =>
  common.adEvents ? common.adEvents === 'on' : !common.isHealthRelated

/** Whatever the site settings name for this funnel, before its own switches are applied. */
export function configuredTrackers({ pixels, trackers = {} }: Site, funnelId: string): Trackers {
  const own = pixelIdFor({ pixels }, funnelId)
  const others = [pixels?.default, pixels?.iq, ...(trackers.otherPixelIds ?? [])]
  return {
    amplitude: trackers.amplitude,
    metaPixelIds: own ? [...new Set([own, ...others.filter((id) => id !== undefined)])] : [],
    tiktokPixelId: pixelIdFor({ pixels: trackers.tiktokPixels }, funnelId),
    tagManagerId: trackers.tagManagerId,
  }
}

/** For the server's copies. */
export function trackersFor(site: Site, funnel: Funnel): Trackers {
  const all = configuredTrackers(site, funnel.funnelId)
  return sendsAdEvents(funnel) ? all : { amplitude: all.amplitude, metaPixelIds: [] }
}

/** A pixel or a tag manager reports the page's address, so a health funnel loads neither. */
export const loadsAdScripts = (funnel: Pick<QuizPart, 'common'>): boolean =>
  sendsAdEvents(funnel) && !funnel.common.isHealthRelated

/** Anyone can write a link, so its `pixel_id` counts only when the site settings list it. */
export const metaPixelOf = ({ metaPixelIds }: Trackers, asked: string | undefined): string | undefined =>
  metaPixelIds.find((id) => id === asked) ?? metaPixelIds[0]
