import { useEffect, useState } from 'react'
import type { FunnelOutcome } from '#core/model/compiled.ts'
import type { ContentDocument } from '#core/publishing/drafts.ts'
import type { CompileRequest } from './compile.worker.ts'
import { useFunnelDocuments } from './use-funnel-documents.ts'

type Compiling = Promise<FunnelOutcome | undefined>

const waiting = new Map<number, (outcome: FunnelOutcome | undefined) => void>()
/** Each funnel's array of documents is its own, so panes that show one funnel share a compile. */
const compiles = new WeakMap<ContentDocument[], Compiling>()
let worker: Worker | undefined
let turns = 0

function startWorker(): Worker {
  const started = new Worker(new URL('./compile.worker.ts', import.meta.url), { type: 'module' })
  started.addEventListener('message', ({ data }: MessageEvent<{ turn: number; outcome?: FunnelOutcome }>) => {
    waiting.get(data.turn)?.(data.outcome)
    waiting.delete(data.turn)
  })
  return started
}

function compile(funnelId: string, documents: ContentDocument[]): Compiling {
  const compiling: Compiling =
    compiles.get(documents) ??
    new Promise((resolve) => {
      const turn = ++turns
      waiting.set(turn, resolve)
      worker ??= startWorker()
      worker.postMessage({ turn, funnelId, documents } satisfies CompileRequest)
    })
  compiles.set(documents, compiling)
  return compiling
}

const pauseMs = 200

/** The funnel as its drafts would make it, with its problems: compiled off the main thread, as it is edited. */
export function useDraftFunnel(funnelId: string | undefined): FunnelOutcome | undefined {
  const documents = useFunnelDocuments(funnelId)
  const [outcome, setOutcome] = useState<FunnelOutcome>()

  useEffect(() => {
    if (!funnelId || !documents) return undefined
    let isCurrent = true
    const timer = setTimeout(
      () => void compile(funnelId, documents).then((next) => isCurrent && setOutcome(next)),
      compiles.has(documents) ? 0 : pauseMs,
    )
    return () => {
      isCurrent = false
      clearTimeout(timer)
    }
  }, [funnelId, documents])

  return outcome?.documentId === funnelId ? outcome : undefined
}
