import type { IncomingMessage, ServerResponse } from 'node:http'
import type { Duplex } from 'node:stream'
import type { AssetDocument, AssetKind, Commit, LakeOptions, NewDocument, Perspective } from './types.ts'

export interface Lake {
  /** Answers a request whose path begins with `/lake`. It never rejects. */
  handle(request: IncomingMessage, response: ServerResponse): Promise<void>
  upgrade(request: IncomingMessage, socket: Duplex, head: Buffer): Promise<void>
  query<Result = unknown>(
    groq: string,
    params?: Record<string, unknown>,
    options?: { perspective?: Perspective },
  ): Promise<Result>
  /** True until a document other than an asset has been written. Deleting everything does not make it empty. */
  isEmpty(): Promise<boolean>
  /** Takes mutations in Sanity's format and applies all of them or none. */
  mutate(mutations: object[], options?: { author?: string }): Promise<Commit>
  /** Creates each document as a draft and publishes it, all in one database transaction. */
  importPublished(documents: NewDocument[], options?: { author?: string }): Promise<void>
  uploadAsset(kind: AssetKind, bytes: Uint8Array, options?: { filename?: string }): Promise<AssetDocument>
  readAsset(assetId: string): Promise<{ bytes: Buffer; mimeType: string } | undefined>
  close(): Promise<void>
}

export declare function createLake(options: LakeOptions): Promise<Lake>
