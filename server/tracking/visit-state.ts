import { metaClickOf } from '#core/tracking/attribution.ts'
import type { FunnelContent } from '../versions/live-content.ts'
import type { Caller } from './caller.ts'
import type { AdIds, VisitRow } from './tables.ts'

/** A visit that may not be stored yet. */
export type VisitState = Omit<VisitRow, 'id' | 'revision'>

/** A request that belongs to a visit. */
export interface Sighting {
  visitorId: string
  funnel: FunnelContent
  landing: string | undefined
  arms: Record<string, string>
  caller: Caller
  /** Its campaign is the page's own, and so replaces an earlier one. Any other only fills a gap. */
  isFromPage?: boolean
}

export function newVisit(
  { visitorId, funnel, landing, arms, caller }: Sighting,
  { mode, number, now }: Pick<VisitRow, 'mode' | 'number'> & { now: Date },
): VisitState {
  return {
    mode,
    visitorId,
    funnelId: funnel.funnelId,
    number,
    resumedBy: null,
    claimId: null,
    accountId: null,
    version: funnel.version,
    arms,
    landing: funnel.quiz.landings?.find(({ id }) => id === landing)?.id ?? null,
    region: funnel.sale.regionCode,
    country: caller.country ?? null,
    language: funnel.language,
    device: null,
    source: null,
    campaign: null,
    adset: null,
    ad: null,
    startedAt: now,
    lastSeenAt: now,
    emailAt: null,
    completedAt: null,
    paywallAt: null,
    checkoutAt: null,
    orderedAt: null,
    steps: {},
    lastStep: null,
    lastStepAt: null,
    answers: {},
    answersUntil: null,
    revealingSteps: [],
    mayTrack: caller.mayTrack,
    adIds: null,
  }
}

function adIdsAfter(known: AdIds | null, { adIds, fbclid, campaign }: Caller, now: Date): AdIds {
  const merged = { ...known, ...adIds }
  // The browser goes by the last link alone, and a purchase told to two pixels counts twice.
  if (campaign && !adIds.pixelId) delete merged.pixelId
  if (!fbclid) return merged
  const fbc = [adIds.fbc, known?.fbc].find((each) => each?.includes(fbclid))
  return { ...merged, fbc: fbc ?? metaClickOf({ fbclid }, now.getTime()) }
}

/** Anyone can name a visitor id, so the visit stays with the first browser that had a claim. */
export const isOwnVisit = (visit: Pick<VisitRow, 'claimId' | 'visitorId'>, sighting: Sighting): boolean =>
  visit.claimId === null ||
  visit.claimId === sighting.caller.claimId ||
  visit.visitorId !== sighting.visitorId

/** Takes in what the request itself says. After an order the campaign stays, so that no sale moves to a later ad. */
export function sighted(visit: VisitState, sighting: Sighting, now: Date): VisitState {
  const { caller, funnel, isFromPage } = sighting
  const isOpen = !visit.orderedAt
  // A request with no cookies is silent on consent, and must not undo a refusal.
  const mayTrack = caller.mayTrack && (visit.mayTrack || caller.hasAccepted)
  const isAttributed = Boolean(visit.source ?? visit.campaign ?? visit.adset ?? visit.ad)
  return {
    ...visit,
    ...(isOpen && (isFromPage || !isAttributed) && caller.campaign),
    language: isOpen ? funnel.language : visit.language,
    claimId: visit.claimId ?? caller.claimId ?? null,
    device: visit.device ?? caller.device,
    mayTrack,
    adIds: mayTrack ? adIdsAfter(visit.adIds, caller, now) : null,
  }
}
