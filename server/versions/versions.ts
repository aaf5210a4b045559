import type { Logger } from 'pino'
import type { ContentStatus } from '#core/api/content-routes.ts'
import type { Problem } from '#core/model/compiled.ts'
import type { Database } from '../database/database.ts'
import type { Clock } from '../platform/clock.ts'
import { createArchive } from './archive.ts'
import { createCompiler } from './compiler.ts'
import type { LiveContent } from './live-content.ts'
import { loadLiveSet } from './live-set.ts'
import { locate } from './locate.ts'
import type { Candidate } from './pack-content.ts'
import { release, type ContentSource } from './release.ts'

const retryAfterMs = 5000

const notCompiled: Problem = {
  severity: 'error',
  rule: 'not-compiled',
  message: 'The last publish could not be compiled, and is being tried again. The server’s log says why.',
  documentId: 'siteSettings',
  documentType: 'siteSettings',
  path: '',
}

export type Versions = Awaited<ReturnType<typeof openVersions>>

/** Turns published documents into versions, and answers for the ones that are stored. */
export async function openVersions({
  db,
  log,
  clock,
  source,
}: {
  db: Database
  log: Logger
  clock: Clock
  source: ContentSource
}) {
  const archive = createArchive(db)
  let live = await loadLiveSet(db, archive)
  const compiler = createCompiler()
  let checked: Candidate[] = []
  let running: Promise<void> = Promise.resolve()
  let hasFailed = false
  let isQueued = false
  let isClosed = false
  let retry: NodeJS.Timeout | undefined

  async function publish(): Promise<void> {
    isQueued = false
    clearTimeout(retry)
    if (isClosed) return
    try {
      checked = await release(db, source, await compiler.compile(await source.documents()), clock.now())
      live = await loadLiveSet(db, archive)
      hasFailed = false
    } catch (err) {
      hasFailed = true
      log.error({ err }, 'Could not compile the published content; the last good versions go on serving')
      retry = setTimeout(() => void refresh(), retryAfterMs).unref()
    }
  }

  /** Compiles what is published now. Calls that come during a compile share the one after it. Never rejects. */
  function refresh(): Promise<void> {
    if (!isQueued) running = running.then(publish)
    isQueued = true
    return running
  }

  async function status(): Promise<ContentStatus> {
    await running
    const stateOf = (candidate: Candidate | undefined) => {
      const current = candidate && live.releases.get(candidate.subject)
      return {
        liveVersion: current?.version,
        liveSince: current?.liveFrom.toISOString(),
        problems: [...(hasFailed ? [notCompiled] : []), ...(candidate?.problems ?? [])],
      }
    }
    return {
      site: stateOf(checked.find((candidate) => !candidate.funnel)),
      funnels: checked.flatMap((candidate) =>
        candidate.funnel ? [{ ...candidate.funnel, ...stateOf(candidate) }] : [],
      ),
    }
  }

  const content: LiveContent = {
    site: (language) => live.site(language),
    locate: (locator, host) => locate({ db, clock, archive, live }, locator, host),
    funnelAt: archive.funnelAt,
    scoringAt: async (version, language) => (await archive.part(version, language, 'scoring'))?.value,
    async liveFunnels(language) {
      const funnels = live.all.map(({ version, languages }) =>
        archive.funnelAt(version, language ?? languages[0]),
      )
      return (await Promise.all(funnels)).filter((funnel) => funnel !== undefined)
    },
    media: archive.media,
    status,
  }

  return {
    content,
    part: archive.part,
    live: () => live,
    refresh,
    async close() {
      isClosed = true
      await running
      clearTimeout(retry)
      await compiler.close()
    },
  }
}
