import { once } from 'node:events'
import type { Worker } from 'node:worker_threads'
import { startWorker } from '#server/platform/start-worker.ts'
import { createWorkQueue } from '#server/platform/work-queue.ts'
import type { PdfKind, PdfProps } from './documents.ts'

const longestRenderMs = 30_000
const idleMs = 60_000

export type PdfRenderer = ReturnType<typeof createPdfRenderer>

/** One PDF at a time, off the serving thread. The worker starts when needed and stops when idle, to free its memory. */
export function createPdfRenderer() {
  const queued = createWorkQueue('PDFs', { atOnce: 1, waiting: 50 })
  let worker: Worker | undefined
  let idleTimer: NodeJS.Timeout | undefined
  const closing = new AbortController()

  async function stop() {
    clearTimeout(idleTimer)
    const stopping = worker
    worker = undefined
    await stopping?.terminate()
  }

  function start() {
    const started = startWorker(new URL('./pdf.worker.ts', import.meta.url), {
      resourceLimits: { maxOldGenerationSizeMb: 512 },
    })
    // A crash reaches the render that is waiting; this keeps one between renders from ending the process.
    return started.on('error', () => {
      if (worker === started) worker = undefined
    })
  }

  async function renderNow(kind: PdfKind, props: unknown): Promise<Buffer> {
    closing.signal.throwIfAborted()
    clearTimeout(idleTimer)
    worker ??= start()
    worker.postMessage({ kind, props })
    try {
      const signal = AbortSignal.any([closing.signal, AbortSignal.timeout(longestRenderMs)])
      const [bytes] = (await once(worker, 'message', { signal })) as [Uint8Array]
      idleTimer = setTimeout(() => void stop(), idleMs).unref()
      return Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length)
    } catch (error) {
      await stop()
      throw error
    }
  }

  return {
    render: <Kind extends PdfKind>(kind: Kind, props: PdfProps<Kind>) => queued(() => renderNow(kind, props)),
    close() {
      closing.abort()
      return stop()
    },
  }
}
