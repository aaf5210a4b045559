import { compareText } from '#core/content/raw.ts'
import type { RunningExperiment } from '#core/experiments/model.ts'
import { nearestLanguage } from '#core/languages.ts'
import { siteSubject, subjectOf } from '#core/publishing/subjects.ts'
import { defaultFunnelIds } from '#core/variants.ts'
import type { Database } from '../database/database.ts'
import { StartupError } from '../platform/startup-error.ts'
import type { Archive } from './archive.ts'
import type { SiteContent } from './live-content.ts'
import { versionFormat } from './manifest.ts'
import { liveReleases, pastFunnelIds, type Release } from './repository.ts'

export interface LiveFunnel {
  funnelId: string
  version: string
  languages: [string, ...string[]]
  experiments?: RunningExperiment[] | undefined
  /** The `_id` of the funnel that answers at its link. */
  leadsTo?: string | undefined
}

export type LiveSet = Awaited<ReturnType<typeof loadLiveSet>>

async function loadSites(
  archive: Archive,
  { version, manifest }: Release,
): Promise<Map<string, SiteContent>> {
  const sites = new Map<string, SiteContent>()
  for (const language of manifest.languages) {
    const site = await archive.part(version, language, 'site')
    const siteServer = await archive.part(version, language, 'siteServer')
    if (site && siteServer)
      sites.set(language, { version, language, site: site.value, siteServer: siteServer.value })
  }
  return sites
}

/** A snapshot of what is live, held in memory, so that picking a page needs no database call. */
export async function loadLiveSet(db: Database, archive: Archive) {
  const live = await liveReleases(db)
  if (live.some(({ manifest }) => manifest.format > versionFormat)) {
    throw new StartupError('This database was written by a newer Funnelwright: upgrade before you start it.')
  }
  const releases = new Map(live.map((release) => [release.subject, release]))
  const siteRelease = releases.get(siteSubject)
  const sites = siteRelease && (await loadSites(archive, siteRelease))

  const funnelOf = (release: Release | undefined): LiveFunnel[] => {
    const { funnelId, languages, experiments, leadsTo } = release?.manifest ?? {}
    return release && funnelId && languages
      ? [{ funnelId, languages, version: release.version, experiments, leadsTo }]
      : []
  }
  const under = (id: string | null | undefined, release: Release | undefined) =>
    id ? funnelOf(release).map((funnel) => [id, funnel] as const) : []
  // A later entry wins, so a funnel's own id comes before any other funnel's former one.
  const funnels = new Map([
    ...(await pastFunnelIds(db)).flatMap(({ subject, funnelId }) => under(funnelId, releases.get(subject))),
    ...live.flatMap((release) => (release.manifest.formerIds ?? []).flatMap((id) => under(id, release))),
    ...live.flatMap((release) => under(release.manifest.funnelId, release)),
  ])

  const formerIds = new Map<string, string[]>()
  for (const [id, { funnelId }] of funnels) {
    if (id !== funnelId) formerIds.set(funnelId, [...(formerIds.get(funnelId) ?? []), id])
  }

  const takers = live
    .flatMap((release) => {
      const { takesOver } = release.manifest
      const parentId = takesOver && releases.get(subjectOf(takesOver.documentId))?.manifest.funnelId
      return parentId
        ? funnelOf(release).map((funnel) => ({ funnel, parentId, countries: takesOver.countries }))
        : []
    })
    .toSorted((a, b) => compareText(a.funnel.funnelId, b.funnel.funnelId))

  function site(language?: string): SiteContent {
    const content = siteRelease && sites?.get(nearestLanguage([language], siteRelease.manifest.languages))
    if (!content) throw new Error('No version of the site has passed the checks yet.')
    return content
  }

  return {
    releases,
    siteLanguages: siteRelease?.manifest.languages,
    site,
    all: live.flatMap(funnelOf),
    /** By its id, or by an id it used to have. */
    funnel: (id: string): LiveFunnel | undefined => funnels.get(id),
    funnelOfDocument: (id: string | undefined): LiveFunnel | undefined =>
      funnelOf(releases.get(subjectOf(id)))[0],
    formerIds: (funnelId: string): string[] => formerIds.get(funnelId) ?? [],
    /** The clone that answers in this country at a funnel's link. */
    takerOf: (funnelId: string, country: string | undefined): LiveFunnel | undefined =>
      takers.find(({ parentId, countries }) => parentId === funnelId && countries.includes(country ?? ''))
        ?.funnel,
    defaultFunnel: (host: string): LiveFunnel | undefined =>
      defaultFunnelIds(host, site().site).flatMap((id) => funnels.get(id) ?? [])[0],
  }
}
