import type { Worker } from 'node:worker_threads'
import { createBirpc, type BirpcReturn } from 'birpc'
import { DrizzleQueryError } from 'drizzle-orm'
import { startWorker } from '../platform/start-worker.ts'
import type { Host } from './host.ts'
import type { Tasks } from './tasks.ts'

export type Analyst = ReturnType<typeof createAnalyst>

/** Drizzle's own message lists the query's parameters, and its cause would not survive the trip. */
const sendable = (message: { e?: unknown }) =>
  message.e instanceof DrizzleQueryError ? { ...message, e: new Error(message.e.cause?.message) } : message

/** The worker thread that does the counting. It starts when first asked, and again after a crash. */
export function createAnalyst(host: Host) {
  let running: { worker: Worker; tasks: BirpcReturn<Tasks, Host> } | undefined
  let isClosed = false

  function start() {
    const worker = startWorker(new URL('./results.worker.ts', import.meta.url), {
      resourceLimits: { maxOldGenerationSizeMb: 1024 },
    })
    const tasks = createBirpc<Tasks, Host>(host, {
      post: (message: { e?: unknown }) => worker.postMessage(sendable(message)),
      on: (listener) => worker.on('message', listener),
      timeout: -1,
    })
    function end(error: Error) {
      if (running?.worker === worker) running = undefined
      tasks.$close(error)
    }
    worker.once('error', end).once('exit', () => end(new Error('The results worker has stopped.')))
    return { worker, tasks }
  }

  return {
    ask() {
      if (isClosed) throw new Error('The server is shutting down.')
      return (running ??= start()).tasks
    },
    async close() {
      isClosed = true
      await running?.worker.terminate()
    },
  }
}
