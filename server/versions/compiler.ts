import { once } from 'node:events'
import type { Worker } from 'node:worker_threads'
import { startWorker } from '../platform/start-worker.ts'
import type { Candidate } from './pack-content.ts'

const longestCompileMs = 60_000

/** Compiles off the serving thread, one call at a time. A worker that fails is replaced on the next call. */
export function createCompiler() {
  const start = () =>
    startWorker(new URL('./compile.worker.ts', import.meta.url)).once('error', () => (worker = undefined))
  let worker: Worker | undefined = start()

  async function close(): Promise<void> {
    const stopping = worker
    worker = undefined
    await stopping?.terminate()
  }

  async function compile(documents: unknown[]): Promise<Candidate[]> {
    worker ??= start()
    worker.postMessage(documents)
    try {
      const [candidates] = (await once(worker, 'message', {
        signal: AbortSignal.timeout(longestCompileMs),
      })) as [Candidate[]]
      return candidates
    } catch (error) {
      await close()
      throw error
    }
  }

  return { compile, close }
}
