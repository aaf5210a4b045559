import type { Lake } from '#lake/lake.ts'
import type { Queryable } from '#server/database/database.ts'
import { addMissingTexts } from './add-missing-texts.ts'
import { starterMails } from './mails.ts'
import { starterDocuments } from './starter-documents.ts'
import { starterImages } from './starter-images.ts'
import { starterStrings } from './strings/all-strings.ts'

/** Pictures do not count as content, and the documents arrive in one transaction: a kill leaves the store empty. */
async function fillEmptyStore(lake: Lake): Promise<void> {
  const images = starterImages()
  const assets = await lake.importImages(images)
  const assetIds = new Map(images.map(({ filename }, index) => [filename, assets[index]?._id]))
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
