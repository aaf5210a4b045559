import type { Logger } from 'pino'
import { starterDocuments } from '#scripts/starter/starter-documents.ts'
import { computedAssetId, starterImages } from '#scripts/starter/starter-images.ts'
import type { Database } from '#server/database/database.ts'
import type { Clock } from '#server/platform/clock.ts'
import { openVersions } from '#server/versions/versions.ts'

/** The starter content, through the real compiler and version store, with no content store behind it. */
export async function openTestContent(db: Database, log: Logger, clock: Clock) {
  const documents = starterDocuments()
  const media = new Map(
    starterImages().map(({ filename, bytes }) => [
      computedAssetId(filename),
      { contentType: 'image/svg+xml', bytes },
    ]),
  )
  const source = { documents: async () => documents, assets: async () => media }
  const versions = await openVersions({ db, log, clock, source })

  /** Changes the documents in place and publishes them. Throws if a check fails. */
  async function publish(edit?: (all: typeof documents) => void): Promise<void> {
    edit?.(documents)
    await versions.refresh()
    const { site, funnels } = await versions.content.status()
    const errors = [site, ...funnels]
      .flatMap(({ problems }) => problems)
      .filter(({ severity }) => severity === 'error')
    if (errors.length > 0) throw new Error(errors.map(({ message }) => message).join('\n'))
  }

  return { content: versions.content, publish, close: versions.close }
}
