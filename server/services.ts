import type { Logger } from 'pino'
import type { ContentStore } from './content-store/content-store.ts'
import type { AppContext } from './context.ts'
import type { Connection } from './database/database.ts'
import { startExperiments } from './experiments/experiments.ts'
import { createApi } from './http/api.ts'
import { createRateLimiter } from './http/rate-limits.ts'
import { registry } from './jobs/registry.ts'
import { createJobRunner } from './jobs/runner.ts'
import { createMailTransport } from './mail/choose-transport.ts'
import type { MailTransport } from './mail/transport.ts'
import { createImageOptimiser } from './media/image-optimiser.ts'
import { createPdfRenderer } from './pdf/pdf-renderer.ts'
import { loadRootSecret } from './platform/installation.ts'
import { missingForLive } from './platform/live-mode.ts'
import type { Settings } from './platform/settings.ts'
import { StartupError } from './platform/startup-error.ts'
import { createResults } from './results/results.ts'
import { loadClock, type MovableClock } from './sandbox/movable-clock.ts'
import { watchSources } from './translations/watch-sources.ts'
import type { LiveContent } from './versions/live-content.ts'

export interface ServiceOptions {
  settings: Settings
  connection: Connection
  log: Logger
  content: LiveContent
  store: ContentStore
  /** From `loadClock`, for a caller that needs the clock before the services start. */
  clock?: MovableClock
  mailTransport?: MailTransport
  /** False leaves jobs to another process, or to `jobs.settle()`. */
  runJobs?: boolean
}

export function refuseLiveWithoutProviders(settings: Settings): void {
  const missing = settings.mode === 'live' ? missingForLive(settings) : []
  if (missing.length > 0) throw new StartupError(`MODE=live needs ${missing.join(', and ')}.`)
}

export async function startServices(options: ServiceOptions) {
  const { settings, connection, log, content, store } = options
  refuseLiveWithoutProviders(settings)
  const { db } = connection
  const clock = options.clock ?? (await loadClock(db, settings))
  const runner = await createJobRunner({ connection, clock, log, registry, getContext: () => context })
  const context: AppContext = {
    settings,
    db,
    clock,
    log,
    content,
    store,
    experiments: startExperiments(settings, content, log),
    rootSecret: await loadRootSecret(db),
    jobs: runner.jobs,
    pdfs: createPdfRenderer(),
    results: createResults(db, content, log, settings.mode),
    optimise: createImageOptimiser(content),
    limits: createRateLimiter(settings.rateLimits),
    mailTransport: options.mailTransport ?? createMailTransport(settings, db, clock),
  }
  const runsInBackground = options.runJobs ?? true
  if (runsInBackground) {
    runner.start()
    context.results.start()
  }
  const stopWatching = runsInBackground ? watchSources(context) : undefined
  async function close() {
    context.experiments.close()
    await stopWatching?.()
    await runner.stop()
    await context.results.close()
    await context.pdfs.close()
  }
  return { context, api: createApi(context), close }
}

export type Services = Awaited<ReturnType<typeof startServices>>
