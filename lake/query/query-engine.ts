import { once } from 'node:events'
import { Worker } from 'node:worker_threads'
import type { Dataset } from '../documents/dataset.ts'
import { LakeError, tooLarge } from '../errors.ts'
import { isRecord } from '../json.ts'
import { limits } from '../limits.ts'
import { createQueue } from '../queue.ts'
import type { Change, Perspective } from '../types.ts'
import type { Query, Transition } from './evaluate.ts'
import type { Answer, Job, Update } from './groq.worker.ts'

export type QueryEngine = ReturnType<typeof createQueryEngine>

/** The build rewrites the address to a bundled file; from source, the worker needs the TypeScript loader. */
function startWorker(entry: URL): Worker {
  return new Worker(entry, {
    execArgv: entry.pathname.endsWith('.js') ? [] : ['--import', 'tsx'],
    resourceLimits: { maxOldGenerationSizeMb: limits.queryHeapMb },
  })
}

const idleMs = 30_000

const refused = (cause: string) => new LakeError(400, 'queryError', `The query cannot be run: ${cause}.`)

/**
 * Runs GROQ in a worker that holds a copy of the documents. A query past its limits costs that worker alone.
 * It ends when idle, to free its memory, unless `hasEditors`.
 */
export function createQueryEngine(dataset: Dataset, queryMs: number, hasEditors = () => false) {
  const queue = createQueue('queries')
  let current: { worker: Worker; ready: Promise<unknown> } | undefined = start()
  let closed = false
  const idle = setTimeout(
    () => (hasEditors() ? idle.refresh() : void queue.run(stop).catch(() => undefined)),
    idleMs,
  ).unref()

  function start() {
    const worker = startWorker(new URL('./groq.worker.ts', import.meta.url))
    const ready = once(worker, 'message')
    // The job that meets a failure reports it. Until one comes, it must not crash the process.
    ready.catch(() => undefined)
    worker.on('error', () => {
      if (current?.worker === worker) current = undefined
    })
    worker.postMessage({
      kind: 'update',
      documents: dataset.all().map((one) => [one._id, one]),
    } satisfies Update)
    return { worker, ready }
  }

  async function stop() {
    const stopping = current?.worker.terminate()
    current = undefined
    await stopping
  }

  const run = (job: Job) =>
    queue.run(async () => {
      if (closed) throw new LakeError(503, 'closing', 'The content store is shutting down.')
      idle.refresh()
      const { worker, ready } = (current ??= start())
      await ready
      worker.postMessage(job)
      const signal = AbortSignal.timeout(queryMs)
      const [answer] = (await once(worker, 'message', { signal }).catch(async (error: unknown) => {
        await stop()
        if (signal.aborted) throw refused(`it took more than ${queryMs / 1000} seconds`)
        const outOfMemory = (error as { code?: unknown }).code === 'ERR_WORKER_OUT_OF_MEMORY'
        throw outOfMemory ? refused(`it needs more than ${limits.queryHeapMb} MB of memory`) : error
      })) as [Answer]
      if ('fault' in answer) throw refused(answer.fault)
      return answer.json
    })

  async function queryJson(query: Query, perspective: Perspective): Promise<string> {
    if (query.query.length > limits.queryLength)
      throw tooLarge(`A query has at most ${limits.queryLength} characters.`)
    return run({ kind: 'query', query, perspective })
  }

  return {
    queryJson,

    /** The documents that a mutation's query selects. */
    async selectIds(query: string, params: Query['params']): Promise<string[]> {
      const found: unknown = JSON.parse(await queryJson({ query, params }, 'raw'))
      return [found].flat().flatMap((one) => (isRecord(one) && typeof one._id === 'string' ? [one._id] : []))
    },

    /** For each query, how each change moves its document in or out of the result. */
    async transitions(queries: Query[], changes: Change[]): Promise<(Transition | null)[][]> {
      const json = await run({
        kind: 'transitions',
        queries,
        changes: changes.map(({ before, after }) => ({ before, after })),
      })
      return JSON.parse(json) as (Transition | null)[][]
    },

    /** Messages arrive in order, so every later query sees these changes. */
    update(changes: Change[]) {
      current?.worker.postMessage({
        kind: 'update',
        documents: changes.map(({ id, after }) => [id, after]),
      } satisfies Update)
    },

    async close() {
      closed = true
      clearTimeout(idle)
      await queue.drained()
      await stop()
    },
  }
}
