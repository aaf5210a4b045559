import { parentPort } from 'node:worker_threads'
import type { ContentDocument } from '#core/publishing/drafts.ts'
import { packContent } from './pack-content.ts'

export interface CompileJob {
  /** How the documents differ from those of the job before. */
  changed: ContentDocument[]
  removed: string[]
  subjects: string[]
}

const held = new Map<string, ContentDocument>()

parentPort?.on('message', ({ changed, removed, subjects }: CompileJob) => {
  for (const id of removed) held.delete(id)
  for (const document of changed) held.set(document._id, document)
  parentPort?.postMessage(packContent([...held.values()], subjects))
})
