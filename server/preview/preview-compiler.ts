import { once } from 'node:events'
import type { Worker } from 'node:worker_threads'
import { ApiError } from '#core/api/errors.ts'
import { startWorker } from '../platform/start-worker.ts'
import { BusyError, createWorkQueue } from '../platform/work-queue.ts'
import type { CompiledPreview, PreviewTask } from './compile-preview.ts'

const longestCompileMs = 30_000
const idleMs = 10 * 60_000

// Apart from the worker that makes versions, so that no amount of previewing delays a publish.
const queued = createWorkQueue('previews', { atOnce: 1, waiting: 30 })
let worker: Worker | undefined
let idle: NodeJS.Timeout | undefined

function stop(): void {
  void worker?.terminate()
  worker = undefined
}

async function compile(task: PreviewTask): Promise<CompiledPreview> {
  clearTimeout(idle)
  const running = (worker ??= startWorker(new URL('./preview.worker.ts', import.meta.url)).once(
    'error',
    stop,
  ))
  try {
    running.postMessage(task)
    const [result] = await once(running, 'message', { signal: AbortSignal.timeout(longestCompileMs) })
    return result as CompiledPreview
  } catch (error) {
    stop()
    throw error
  } finally {
    running.unref()
    idle = setTimeout(stop, idleMs).unref()
  }
}

/** The worker starts with the first preview, and ends when nobody has asked for one in a while. */
export const compileOffThread = (task: PreviewTask): Promise<CompiledPreview> =>
  queued(() => compile(task)).catch((error: unknown) => {
    throw error instanceof BusyError ? new ApiError('throttled', error.message, 2) : error
  })
