import { parseAddress } from '#core/addresses.ts'
import { ApiError } from '#core/api/errors.ts'
import type { FunnelLocator, Visit } from '#core/api/visit.ts'
import { baseVersion } from '#core/experiments/arm-version.ts'
import type { Database } from '../database/database.ts'
import type { Clock } from '../platform/clock.ts'
import type { Archive } from './archive.ts'
import type { FunnelContent } from './live-content.ts'
import type { LiveSet } from './live-set.ts'
import { latestRelease } from './repository.ts'

interface Sources {
  db: Database
  clock: Clock
  archive: Archive
  live: LiveSet
  evenIfWithdrawn?: boolean | undefined
}

const hourMs = 3_600_000
const refusal = (message: string) => new ApiError('validationFailed', message)

async function byVisit(
  { db, clock, archive, live, evenIfWithdrawn }: Sources,
  visit: Visit,
): Promise<FunnelContent> {
  const content = await archive.funnelAt(visit.version, visit.language)
  if (content?.funnelId !== visit.funnel) throw refusal('visit.version is not a version of that funnel.')
  const published = baseVersion(visit.version)
  if (live.funnel(visit.funnel)?.version === published) return content
  const { liveUntil: retired, withdrawnAt } = (await latestRelease(db, published)) ?? {}
  if (withdrawnAt && !evenIfWithdrawn)
    throw refusal('visit.version has expired: it was withdrawn, so load the funnel’s current prices.')
  if (
    retired &&
    clock.now().getTime() - retired.getTime() > content.quiz.common.progressExpiryHours * hourMs
  ) {
    throw refusal('visit.version has expired: start the funnel again for its current prices.')
  }
  return content
}

/** A funnel link is `{host}/flow/{funnel_id}`, with or without a scheme. */
function readLink(link: string) {
  const url = URL.parse(
    /^https?:\/\//i.test(link) ? link : `https://${link.startsWith('/') ? 'localhost' : ''}${link}`,
  )
  const address = url && parseAddress(url.pathname)
  if (!url || address?.kind !== 'flow') throw refusal('funnel_link must look like example.com/flow/adhd.')
  return { host: url.host, funnelId: address.funnelId, language: address.language }
}

export async function locate(sources: Sources, locator: FunnelLocator, host = ''): Promise<FunnelContent> {
  if (locator.visit) return byVisit(sources, locator.visit)
  const link = locator.funnel_link ? readLink(locator.funnel_link) : undefined
  const funnel = link?.funnelId
    ? sources.live.funnel(link.funnelId)
    : sources.live.defaultFunnel(link?.host ?? host)
  const content =
    funnel && (await sources.archive.funnelAt(funnel.version, link?.language ?? funnel.languages[0]))
  if (!content)
    throw refusal(
      link?.funnelId ? 'funnel_link names no published funnel.' : 'No default funnel is published.',
    )
  return content
}
