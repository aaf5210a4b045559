import { parentPort } from 'node:worker_threads'
import { messageOf } from '../errors.ts'
import { limits, megabyte } from '../limits.ts'
import type { Change, Perspective, StoredDocument } from '../types.ts'
import { evaluateQuery, evaluateTransitions, type Query } from './evaluate.ts'
import { buildView, type View } from './perspectives.ts'

export type Job =
  | { kind: 'query'; query: Query; perspective: Perspective }
  | { kind: 'transitions'; queries: Query[]; changes: Pick<Change, 'before' | 'after'>[] }
export type Update = { kind: 'update'; documents: [id: string, document: StoredDocument | undefined][] }
/** A result crosses threads as JSON text, which an HTTP reply can use as it is. */
export type Answer = { json: string } | { fault: string }

const documents = new Map<string, StoredDocument>()
const views = new Map<Perspective, View>()

function viewOf(perspective: Perspective): View {
  const view = views.get(perspective) ?? buildView([...documents.values()], perspective)
  views.set(perspective, view)
  return view
}

async function answer(job: Job): Promise<Answer> {
  try {
    const result =
      job.kind === 'query'
        ? await evaluateQuery(job.query, viewOf(job.perspective))
        : await Promise.all(job.queries.map((query) => evaluateTransitions(query, job.changes)))
    const json = JSON.stringify(result ?? null)
    if (Buffer.byteLength(json) <= limits.resultBytes) return { json }
    return { fault: `its result is larger than ${limits.resultBytes / megabyte} MB` }
  } catch (error) {
    return { fault: messageOf(error) }
  }
}

parentPort?.on('message', (message: Job | Update) => {
  if (message.kind !== 'update') return void answer(message).then((reply) => parentPort?.postMessage(reply))
  for (const [id, document] of message.documents) {
    if (document) documents.set(id, document)
    else documents.delete(id)
  }
  views.clear()
})
parentPort?.postMessage('ready')
