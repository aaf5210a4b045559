import { createHash } from 'node:crypto'
import { eq } from 'drizzle-orm'
import { LRUCache } from 'lru-cache'
import type { Dataset } from '../documents/dataset.ts'
import type { Author, Writer } from '../documents/writer.ts'
import { tooLarge } from '../errors.ts'
import { assetIdPattern, idSchema } from '../ids.ts'
import { limits, megabyte } from '../limits.ts'
import { createQueue } from '../queue.ts'
import { lakeAssets } from '../tables.ts'
import { dataset as datasetName, mountPath, projectId } from '../types.ts'
import type { AssetDocument, AssetKind, LakeOptions, StoredDocument } from '../types.ts'
import { inspectFile, inspectImage } from './inspect.ts'
import { changesImage, transformImage, type AssetContent, type Transform } from './transform.ts'

export type Assets = ReturnType<typeof createAssets>

export interface AssetLabels {
  filename?: string
  title?: string
  description?: string
  label?: string
  creditLine?: string
}

/** An installation can move, so an asset's address follows today's origin and not the one it was uploaded at. */
export function withCurrentUrl(document: StoredDocument, publicUrl: string): StoredDocument {
  if (!assetIdPattern.test(document._id) || typeof document.path !== 'string') return document
  return { ...document, url: `${publicUrl}${mountPath}/${document.path}` }
}

export function createAssets({ db, publicUrl }: LakeOptions, dataset: Dataset, writer: Writer) {
  const imageQueue = createQueue('images')
  const cache = new LRUCache<string, AssetContent>({
    maxSize: 32 * megabyte,
    sizeCalculation: ({ bytes }) => bytes.length,
  })

  async function read(id: string): Promise<AssetContent | undefined> {
    if (!idSchema.safeParse(id).success) return undefined
    const [row] = await db
      .select({ bytes: lakeAssets.bytes, mimeType: lakeAssets.mimeType })
      .from(lakeAssets)
      .where(eq(lakeAssets.id, id))
    return row
  }

  return {
    read,

    async render(id: string, transform: Transform): Promise<AssetContent | undefined> {
      const key = JSON.stringify([id, transform])
      return (
        cache.get(key) ??
        imageQueue.run(async () => {
          const source = await read(id)
          const content =
            source && changesImage(transform, source.mimeType)
              ? await transformImage(source, transform)
              : source
          cache.set(key, content)
          return content
        })
      )
    },

    /** An asset is named by its content, so uploading the same bytes again gives the same document. */
    async upload(kind: AssetKind, bytes: Buffer, { filename, ...labels }: AssetLabels, author: Author) {
      if (bytes.length > limits.uploadBytes)
        throw tooLarge(`An upload is at most ${limits.uploadBytes / megabyte} MB.`)
      const { sizeSuffix, ...facts } =
        kind === 'image' ? await imageQueue.run(() => inspectImage(bytes)) : inspectFile(bytes)
      const hash = createHash('sha1').update(bytes).digest('hex')
      const path = `${kind}s/${projectId}/${datasetName}/${hash}${sizeSuffix}.${facts.extension}`
      const document = {
        _id: `${kind}-${hash}${sizeSuffix}-${facts.extension}`,
        _type: `sanity.${kind}Asset`,
        ...labels,
        ...facts,
        assetId: hash,
        sha1hash: hash,
        originalFilename: filename ?? `${hash}.${facts.extension}`,
        size: bytes.length,
        path,
        url: `${publicUrl}${mountPath}/${path}`,
      }
      await writer.write({
        author,
        prepare: () => (dataset.get(document._id) ? [] : [(staging) => staging.create(document)]),
        alongside: (tx) =>
          tx
            .insert(lakeAssets)
            .values({ id: document._id, mimeType: facts.mimeType, bytes })
            .onConflictDoNothing(),
      })
      return dataset.get(document._id) as AssetDocument
    },
  }
}
