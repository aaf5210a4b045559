import { Worker, type WorkerOptions } from 'node:worker_threads'

/**
 * Call as `startWorker(new URL('./name.worker.ts', import.meta.url))`. The build makes each such file an
 * entry of its own and rewrites the address; from source, the worker needs the TypeScript loader.
 */
export function startWorker(entry: URL, options: WorkerOptions = {}): Worker {
  return new Worker(entry, {
    ...options,
    execArgv: entry.pathname.endsWith('.js') ? [] : ['--import', 'tsx'],
  })
}
