import { createHash } from 'node:crypto'
import { inArray } from 'drizzle-orm'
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
import { inspectFile, inspectImage, type Inspected } from './inspect.ts'
import { changesImage, transformImage, type AssetContent, type Transform } from './transform.ts'

export type Assets = ReturnType<typeof createAssets>

export interface AssetLabels {
  filename?: string
  title?: string
  description?: string
  label?: string
  creditLine?: string
}

export interface NamedFile {
  filename: string
  bytes: Buffer
}

interface Upload {
  kind: AssetKind
  bytes: Buffer
  labels: AssetLabels
  inspected: Inspected
}

function checkSize(bytes: Buffer) {
  if (bytes.length > limits.uploadBytes)
    throw tooLarge(`An upload is at most ${limits.uploadBytes / megabyte} MB.`)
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

  async function readMany(ids: string[]): Promise<Map<string, AssetContent>> {
    const wellFormed = ids.filter((id) => idSchema.safeParse(id).success)
    const rows = await db.select().from(lakeAssets).where(inArray(lakeAssets.id, wellFormed))
    return new Map(rows.map(({ id, ...content }) => [id, content]))
  }

  const read = async (id: string) => (await readMany([id])).get(id)

  function documentOf({
    kind,
    bytes,
    labels: { filename, ...labels },
    inspected: { sizeSuffix, ...facts },
  }: Upload) {
    const hash = createHash('sha1').update(bytes).digest('hex')
    const path = `${kind}s/${projectId}/${datasetName}/${hash}${sizeSuffix}.${facts.extension}`
    return {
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
  }

  /** An asset is named by its content, so storing the same bytes again gives the same document. */
  async function store(uploads: Upload[], author: Author): Promise<AssetDocument[]> {
    const all = uploads.map((upload) => ({ document: documentOf(upload), bytes: upload.bytes }))
    const distinct = [...new Map(all.map((each) => [each.document._id, each])).values()]
    await writer.write({
      author,
      prepare: () =>
        distinct
          .filter(({ document }) => !dataset.get(document._id))
          .map(
            ({ document }) =>
              (staging) =>
                staging.create(document),
          ),
      alongside: (tx) =>
        tx
          .insert(lakeAssets)
          .values(
            distinct.map(({ document, bytes }) => ({ id: document._id, mimeType: document.mimeType, bytes })),
          )
          .onConflictDoNothing(),
    })
    return all.map(({ document }) => dataset.get(document._id) as AssetDocument)
  }

  return {
    read,
    readMany,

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

    async upload(kind: AssetKind, bytes: Buffer, labels: AssetLabels, author: Author) {
      checkSize(bytes)
      const inspected =
        kind === 'image' ? await imageQueue.run(() => inspectImage(bytes)) : inspectFile(bytes)
      const [document] = await store([{ kind, bytes, labels, inspected }], author)
      return document as AssetDocument
    },

    async importImages(files: NamedFile[], author: Author) {
      const uploads = files.map(async ({ filename, bytes }): Promise<Upload> => {
        checkSize(bytes)
        const inspected = await inspectImage(bytes, { withPreview: false })
        return { kind: 'image', bytes, labels: { filename }, inspected }
      })
      return files.length > 0 ? store(await Promise.all(uploads), author) : []
    },
  }
}
