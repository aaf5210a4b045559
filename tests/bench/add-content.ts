import { largeContent } from '#scripts/bench/large-content.ts'

const documentsInAWrite = 200

export async function addContent(server, options) {
  const assets = await server.store.fetch('*[_type == "sanity.imageAsset"]')
  const assetIdOf = (name) => assets.find((asset) => asset.originalFilename === name)?._id
  const mutations = largeContent({ ...options, assetIdOf }).map((createIfNotExists) => ({
    createIfNotExists,
  }))
  for (let start = 0; start < mutations.length; start += documentsInAWrite)
    await server.store.mutate(mutations.slice(start, start + documentsInAWrite), { returnDocuments: false })
  await server.contentStatus()
}
