import pLimit from 'p-limit'
import { isFields } from '#core/content/raw.ts'
import { assetKindOf } from './asset-ids.ts'
import { StoreRefusal, type ContentStore } from './content-store.ts'

const uploadsAtOnce = 4

export interface StoredAsset {
  _id: string
  sha1hash: string
  size: number
  originalFilename: string | null
  [label: string]: unknown
}

/** What editors can say about a picture, besides its file name. */
export const assetLabels = ['title', 'description', 'altText', 'creditLine', 'label']

export const storedAssets = (store: Pick<ContentStore, 'query'>) =>
  store.query<StoredAsset[]>(
    `*[_type in ["sanity.imageAsset", "sanity.fileAsset"]] { _id, sha1hash, size, originalFilename, ${assetLabels.join(', ')} }`,
  )

export interface AssetToCopy {
  /** What the documents call it. The store may give it another. */
  id: string
  filename: string
  bytes: Buffer
}

/** Fills `givenIds` as it goes, so that a caller can take back what was uploaded before a failure. */
export async function uploadAssets(
  store: Pick<ContentStore, 'upload'>,
  assets: AssetToCopy[],
  givenIds = new Map<string, string>(),
): Promise<Map<string, string>> {
  let failure: Error | undefined
  await pLimit(uploadsAtOnce).map(assets, async ({ id, filename, bytes }) => {
    try {
      if (!failure) givenIds.set(id, (await store.upload(assetKindOf(id), bytes, filename))._id)
    } catch (error) {
      failure ??=
        error instanceof StoreRefusal
          ? new StoreRefusal(error.status, `${filename}: ${error.message}`)
          : (error as Error)
    }
  })
  if (failure) throw failure
  return givenIds
}

/** A copy whose references follow the ids that the store gave. */
export function withGivenIds<Value>(value: Value, givenIds: Map<string, string>): Value {
  if (Array.isArray(value)) return value.map((item: unknown) => withGivenIds(item, givenIds)) as Value
  if (!isFields(value)) return value
  return Object.fromEntries(
    Object.entries(value).map(([name, child]) => [
      name,
      (name === '_ref' && givenIds.get(String(child))) || withGivenIds(child, givenIds),
    ]),
  ) as Value
}
