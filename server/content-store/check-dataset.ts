import { StoreUnavailable } from './content-store.ts'
import { sanityClient, statusOf, unavailable } from './sanity-client.ts'
import type { SanitySettings } from './settings.ts'

/** Sanity answered, and the settings are at fault. */
export class DatasetRefused extends StoreUnavailable {}

export const publicDatasetRisk = (dataset: string) =>
  `The Sanity dataset “${dataset}” is public, so anyone can read its answer keys and every paid-for report text.`

const checkMs = 10_000

/** Resolves when the token can read the dataset. */
export async function checkDataset(
  settings: SanitySettings,
  signal: AbortSignal,
): Promise<{ isPublic: boolean }> {
  const { projectId, dataset } = settings
  const client = sanityClient(settings).withConfig({ timeout: checkMs })
  const anyDocument = '*[0]._id'
  const unlessForbidden = (error: unknown) => {
    if (![401, 403].includes(statusOf(error) ?? 0)) throw unavailable(error)
    return null
  }

  await client.fetch(anyDocument, {}, { signal }).catch((error: unknown) => {
    const status = statusOf(error)
    if (status === 401 || status === 403)
      throw new DatasetRefused(`Sanity does not accept SANITY_TOKEN for the project “${projectId}”.`)
    if (status === 404)
      throw new DatasetRefused(
        `Sanity has no dataset “${dataset}” in the project “${projectId}”. Create it, as a private one, or correct SANITY_DATASET.`,
      )
    throw unavailable(error)
  })

  const aclMode = (await client.datasets.list().catch(unlessForbidden))?.find(
    ({ name }) => name === dataset,
  )?.aclMode
  if (aclMode === 'public' || aclMode === 'private') return { isPublic: aclMode === 'public' }
  // The token may not list datasets, or this one has rules of its own. Then it counts what a stranger can read.
  const stranger = client.withConfig({ token: undefined })
  return { isPublic: (await stranger.fetch(anyDocument, {}, { signal }).catch(unlessForbidden)) !== null }
}
