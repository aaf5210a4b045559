import { dataset, mountPath, projectId } from '#lake/types.ts'
import { sanityClient } from '#server/content-store/sanity-client.ts'
import { picturesOf, type Puzzle } from '../puzzles/generate.ts'
import { puzzleSteps } from '../starter/build/puzzle-steps.ts'
import { CommandError, readAsAdmin, type ServerOptions } from './server-client.ts'

/** The server's store. Asking for it also names a wrong address or token before anything is uploaded. */
async function clientFor(options: ServerOptions) {
  const { sanity } = await readAsAdmin(options, 'GET /admin/content/store')
  if (!sanity) {
    const apiHost = new URL(mountPath, options.url).href
    return sanityClient({ apiHost, projectId, dataset, token: process.env.ADMIN_TOKEN ?? '' })
  }
  const token = process.env.SANITY_TOKEN
  if (!token) throw new CommandError('The server’s content is in hosted Sanity: set SANITY_TOKEN too.')
  return sanityClient({ ...sanity, token })
}

/** Replaces the questions of the starter's IQ tests, both at once. Returns their document ids. */
export async function publishPuzzles(
  options: ServerOptions,
  tests: Map<string, Puzzle[]>,
): Promise<string[]> {
  const store = (await clientFor(options)).withConfig({ perspective: 'raw' })
  const stored = await store.fetch<string[]>('*[_type == "test"]._id')
  const targets = [...tests]
    .map(([name, puzzles]) => ({ id: `test-${name}`, puzzles }))
    .filter(({ id }) => stored.includes(id))
  if (targets.length === 0)
    throw new CommandError(
      'The starter’s IQ tests have been deleted. Use --out, and add the puzzles in the Studio.',
    )
  const drafted = targets.find(({ id }) => stored.includes(`drafts.${id}`))
  if (drafted)
    throw new CommandError(
      `${drafted.id} has a draft, which would bring the old puzzles back. Publish or discard it first.`,
    )

  const assetIds = new Map<string, string>()
  for (const { fileName, svg } of picturesOf(targets.flatMap(({ puzzles }) => puzzles))) {
    const asset = await store.assets.upload('image', Buffer.from(svg), { filename: fileName })
    assetIds.set(fileName, asset._id)
  }
  const languages = await store.fetch<string[]>('*[_type == "language"].code')
  await store.mutate(
    targets.map(({ id, puzzles }) => ({
      patch: {
        id,
        set: { steps: puzzleSteps(puzzles, (fileName) => assetIds.get(fileName) ?? '', languages) },
      },
    })),
  )
  return targets.map(({ id }) => id)
}
