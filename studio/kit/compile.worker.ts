import { compileDraftFunnel, type ContentDocument } from '#core/publishing/drafts.ts'

export interface CompileRequest {
  turn: number
  funnelId: string
  documents: ContentDocument[]
}

addEventListener('message', ({ data: { turn, funnelId, documents } }: MessageEvent<CompileRequest>) =>
  postMessage({ turn, outcome: compileDraftFunnel(documents, funnelId) }),
)
