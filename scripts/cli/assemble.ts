import type { Server } from 'node:http'
import { pino } from 'pino'
import { createLake } from '#lake/lake.ts'
import { contentQuery } from '#schemas/queries.ts'
import { openDatabase } from '#server/database/database.ts'
import { createFrontDoor, type Handler } from '#server/front-door/front-door.ts'
import { ownOriginOf } from '#server/front-door/listen.ts'
import { startNextSite } from '#server/front-door/next-site.ts'
import { studioFiles } from '#server/front-door/studio-files.ts'
import { createSiteFiles } from '#server/media/site-files.ts'
import type { Settings } from '#server/platform/settings.ts'
import { loadClock } from '#server/sandbox/movable-clock.ts'
import { startServices } from '#server/services.ts'
import { firstAdministratorLink } from '#server/staff/first-administrator.ts'
import { staffHooks } from '#server/staff/store-hooks.ts'
import { openVersions, type Versions } from '#server/versions/versions.ts'
import { loadStarter } from '../starter/load-starter.ts'

interface Closable {
  close(): Promise<unknown>
}

export interface Assembly {
  settings: Settings
  server: Server
  /** Notes a part, to be closed at shutdown in the reverse order of opening. */
  opened: <Part extends Closable>(part: Part) => Part
  /** Given in development, where it also turns on Next's hot reload. */
  startStudioDev?: ((server: Server) => Promise<Closable & { handle: Handler }>) | undefined
}

/** Wires the database, the content store, versions, the API, the site and the Studio to one front door. */
export async function assemble({ settings, server, opened, startStudioDev }: Assembly) {
  const log = pino({ level: settings.logLevel })
  const connection = opened(await openDatabase(settings, log))
  const site = opened(await startNextSite(Boolean(startStudioDev)))
  const { db } = connection
  const clock = await loadClock(db, settings)

  let versions: Versions | undefined
  const lake = opened(
    await createLake({
      db,
      log,
      publicUrl: settings.publicUrl,
      hooks: {
        ...staffHooks({ db, settings }),
        onCommit: ({ publishedIds }) => void (publishedIds.length > 0 && versions?.refresh()),
      },
    }),
  )
  await loadStarter(lake, db)
  versions = opened(
    await openVersions({
      db,
      log,
      clock,
      source: {
        documents: () => lake.query<unknown[]>(contentQuery),
        async assets(ids) {
          const found = [...(await lake.readAssets(ids))]
          return new Map(found.map(([id, { bytes, mimeType }]) => [id, { bytes, contentType: mimeType }]))
        },
      },
    }),
  )
  // Also catches up on a publish that was stored just before a crash.
  await versions.refresh()

  const { content } = versions
  const { api, context } = opened(await startServices({ settings, connection, log, content, clock }))
  const door = createFrontDoor({
    settings,
    log,
    versions,
    site,
    api,
    lake,
    siteFiles: createSiteFiles(context),
    studio: startStudioDev ? opened(await startStudioDev(server)).handle : studioFiles(),
    ownOrigin: () => ownOriginOf(server),
  })
  return { door, setupLink: await firstAdministratorLink(context) }
}
