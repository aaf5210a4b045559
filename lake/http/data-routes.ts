import { z } from 'zod'
import { prepareActions } from '../documents/actions.ts'
import { prepareMutations } from '../documents/mutations.ts'
import { invalid, parseInput } from '../errors.ts'
import { idSchema } from '../ids.ts'
import type { Query } from '../query/evaluate.ts'
import { openStream } from '../streams/open-stream.ts'
import { syncTags } from '../streams/subscriptions.ts'
import type { Perspective } from '../types.ts'
import { parseIds, queryFromAddress } from './address.ts'
import { withCallersOrigin } from './asset-routes.ts'
import { readJson } from './body.ts'
import { json, jsonText, route, type Call, type Parts } from './route.ts'

const queryBody = z.object({
  query: z.string().min(1),
  params: z.record(z.string(), z.unknown()).default({}),
})
const writeBody = z.object({
  mutations: z.unknown().optional(),
  actions: z.unknown().optional(),
  transactionId: idSchema.optional(),
  dryRun: z.boolean().optional(),
})

/** From this API version on, Sanity's default perspective is `published`. */
const publishedByDefaultSince = '2025-02-19'

function perspectiveOf({ search, apiVersion }: Call): Perspective {
  const name = search.get('perspective') || (apiVersion >= publishedByDefaultSince ? 'published' : 'raw')
  if (name === 'raw' || name === 'published') return name
  if (['drafts', 'previewDrafts', 'drafts,published'].includes(name)) return 'drafts'
  throw invalid(`The perspective "${name}" is not supported. Use raw, published or drafts.`)
}

async function answerQuery(call: Call, { engine, publicUrl }: Parts, query: Query) {
  const started = performance.now()
  const result = await engine.queryJson({ ...query, identity: call.user.id }, perspectiveOf(call))
  const envelope = JSON.stringify({
    query: call.search.get('returnQuery') === 'false' ? undefined : query.query,
    ms: Math.round(performance.now() - started),
    syncTags,
  })
  return jsonText(`{"result":${withCallersOrigin(result, call.request, publicUrl)},${envelope.slice(1)}`)
}

async function readWrite({ request, search, user }: Call) {
  const body = parseInput(writeBody, await readJson(request), 'body')
  const transactionId =
    body.transactionId ?? parseInput(idSchema.nullable(), search.get('transactionId'), 'transactionId')
  const identity = transactionId ? { transactionId, request: body.mutations ?? body.actions } : undefined
  return { body, write: { author: user, identity, dryRun: body.dryRun ?? search.get('dryRun') === 'true' } }
}

const stream = async (call: Call, { subscriptions }: Parts) => ({
  stream: await openStream(subscriptions, call, call.user, 'last-event-id' in call.request.headers),
})

export const dataRoutes = [
  route('GET /data/query/:dataset', (call, parts) => answerQuery(call, parts, queryFromAddress(call.search))),

  route('POST /data/query/:dataset', async (call, parts) =>
    answerQuery(call, parts, parseInput(queryBody, await readJson(call.request), 'body')),
  ),

  route('GET /data/doc/:dataset/*', ({ rest }, { dataset }) => {
    const ids = parseIds(rest)
    return json({
      documents: ids.flatMap((id) => dataset.get(id) ?? []),
      omitted: ids.filter((id) => !dataset.get(id)).map((id) => ({ id, reason: 'existence' })),
    })
  }),

  route('POST /data/mutate/:dataset', async (call, { writer, engine, dataset }) => {
    const { body, write } = await readWrite(call)
    const { transactionId, results, changes } = await writer.write({
      ...write,
      prepare: () => prepareMutations(body.mutations, engine.selectIds),
    })
    if (call.search.get('returnDocuments') !== 'true') return json({ transactionId, results })
    const written = new Map(changes.map(({ id, before, after }) => [id, after ?? before]))
    const documentOf = (id: string) => written.get(id) ?? dataset.get(id)
    return json({
      transactionId,
      results: results.map((result) => ({ ...result, document: documentOf(result.id) })),
    })
  }),

  route('POST /data/actions/:dataset', async (call, { writer }) => {
    const { body, write } = await readWrite(call)
    const { transactionId } = await writer.write({ ...write, prepare: () => prepareActions(body.actions) })
    return json({ transactionId })
  }),

  route('GET /data/listen/:dataset', stream),
  route('GET /data/live/events/:dataset', stream),

  // These are references from other datasets, and there is no other.
  route('GET /data/references/:dataset/documents/*/to', () => json({ totalCount: 0, references: [] })),
]
