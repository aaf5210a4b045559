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

/** Longer than the time between warm-ups, so that a large installation keeps its cache. */
const idleMs = 90_000

type Calls = {
  [Name in keyof Tasks]: (...given: Parameters<Tasks[Name]>) => Promise<Awaited<ReturnType<Tasks[Name]>>>
}

/** The worker thread that does the counting. It starts when asked, and ends when it has long been idle. */
export function createAnalyst(host: Host) {
  let running: { worker: Worker; tasks: BirpcReturn<Tasks, Host> } | undefined
  let isClosed = false
  let pending = 0
  let idleTimer: NodeJS.Timeout | undefined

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

  async function stop(): Promise<void> {
    const worker = running?.worker
    running = undefined
    clearTimeout(idleTimer)
    await worker?.terminate()
  }

  async function call(method: string, args: unknown[]): Promise<unknown> {
    if (isClosed) throw new Error('The server is shutting down.')
    clearTimeout(idleTimer)
    pending++
    try {
      return await (running ??= start()).tasks.$callRaw({ method, args })
    } finally {
      if (--pending === 0) idleTimer = setTimeout(() => void stop(), idleMs).unref()
    }
  }

  const calls = new Proxy({} as Calls, {
    get:
      (_, method: string) =>
      (...args: unknown[]) =>
        call(method, args),
  })

  return {
    ask: () => calls,
    close() {
      isClosed = true
      return stop()
    },
  }
}
