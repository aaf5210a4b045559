import type { Lake } from '#lake/lake.ts'
import type { Queryable } from '#server/database/database.ts'
import { addMissingTexts } from './add-missing-texts.ts'
import { starterMails } from './mails.ts'
import { starterDocuments } from './starter-documents.ts'
import { readStarterImage, starterImageNames } from './starter-images.ts'
import { starterStrings } from './strings/all-strings.ts'

/** Pictures do not count as content, and the documents arrive in one transaction: a kill leaves the store empty. */
async function fillEmptyStore(lake: Lake): Promise<void> {
  const assetIds = new Map<string, string>()
  for (const filename of starterImageNames) {
    const asset = await lake.uploadAsset('image', readStarterImage(filename), { filename })
    assetIds.set(filename, asset._id)
  }
  await lake.importPublished(
    starterDocuments((filename) => {
      const assetId = assetIds.get(filename)
      if (!assetId) throw new Error(`The starter picture ${filename} was not uploaded.`)
      return assetId
    }),
  )
}

/** Runs on every start. It fills a store that has never held a document, and changes nothing that is stored. */
export async function loadStarter(lake: Lake, db: Queryable): Promise<void> {
  if (await lake.isEmpty()) await fillEmptyStore(lake)
  await addMissingTexts(lake, db, { strings: starterStrings, mails: starterMails })
}
