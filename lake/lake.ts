import type { IncomingMessage, ServerResponse } from 'node:http'
import type { Duplex } from 'node:stream'
import { z } from 'zod'
import { createAssets, withCurrentUrl, type NamedFile } from './assets/assets.ts'
import { createDataset } from './documents/dataset.ts'
import { prepareMutations } from './documents/mutations.ts'
import { prepareReplacement, type Replacement } from './documents/replacements.ts'
import { findAuthors, hasEverHeldContent, loadDocuments } from './documents/repository.ts'
import { documentSchema } from './documents/staging.ts'
import { createWriter } from './documents/writer.ts'
import { parseInput } from './errors.ts'
import { handleRequest } from './http/handler.ts'
import { limits } from './limits.ts'
import { createQueryEngine } from './query/query-engine.ts'
import { createSockets } from './streams/sockets.ts'
import { createSubscriptions } from './streams/subscriptions.ts'
import { systemUser } from './types.ts'
import type {
  AssetDocument,
  AssetKind,
  Commit,
  LakeOptions,
  LakeUser,
  NewDocument,
  Perspective,
} from './types.ts'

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
  mutate(mutations: object[], options?: { author?: string | LakeUser }): Promise<Commit>
  /** Any number of whole documents, in one transaction. They become the store's: do not change them afterwards. */
  replace(replacements: Replacement[], options?: { author?: string | LakeUser }): Promise<Commit>
  /** Creates each document as a draft and publishes it, all in one database transaction. */
  importPublished(documents: NewDocument[], options?: { author?: string }): Promise<void>
  /** By transaction id, which is a document's `_rev`, the name of its author. */
  authorsOf: (transactionIds: string[]) => Promise<Map<string, string>>
  uploadAsset(kind: AssetKind, bytes: Uint8Array, options?: { filename?: string }): Promise<AssetDocument>
  readAsset(assetId: string): Promise<{ bytes: Buffer; mimeType: string } | undefined>
  /** The program's own pictures, in one transaction and with no blurred placeholders, which are slow to make. */
  importImages(files: NamedFile[]): Promise<AssetDocument[]>
  /** By id. One that is not stored is left out. */
  readAssets(assetIds: string[]): Promise<Map<string, { bytes: Buffer; mimeType: string }>>
  close(): Promise<void>
}

/** A caller's objects stay the caller's, and hold nothing that would not come back from the database. */
const asJson = (value: object): unknown => JSON.parse(JSON.stringify(value))

/** The documents are also held in memory, so one process at a time may run the store on a database. */
export async function createLake(options: LakeOptions): Promise<Lake> {
  const { db, log, hooks, publicUrl, queryMs = limits.queryMs } = options
  const dataset = createDataset((await loadDocuments(db)).map((one) => withCurrentUrl(one, publicUrl)))
  const engine = createQueryEngine(dataset, queryMs, (): boolean => subscriptions.hasListeners())
  const subscriptions = createSubscriptions(engine)
  const writer = createWriter(db, dataset, hooks, (commit) => {
    engine.update(commit.changes)
    subscriptions.announce(commit)
    try {
      hooks.onCommit?.(commit)
    } catch (err) {
      log.error({ err }, 'The commit hook failed')
    }
  })
  const assets = createAssets(options, dataset, writer)
  const sockets = createSockets(options, subscriptions)
  const parts = { ...options, dataset, engine, subscriptions, writer, assets }

  return {
    handle: (request, response) => handleRequest(request, response, parts),
    upgrade: sockets.upgrade,
    query: async (query, params = {}, { perspective = 'published' } = {}) =>
      JSON.parse(await engine.queryJson({ query, params }, perspective)),
    isEmpty: async () => !(await hasEverHeldContent(db)),
    mutate: (mutations, { author = systemUser.id } = {}) =>
      writer.write({ author, prepare: () => prepareMutations(asJson(mutations), engine.selectIds) }),
    replace: (replacements, { author = systemUser.id } = {}) =>
      writer.write({ author, hasNoPatches: true, prepare: () => replacements.map(prepareReplacement) }),
    importPublished: async (documents, { author = systemUser.id } = {}) =>
      writer.importPublished(parseInput(z.array(documentSchema), asJson(documents), 'documents'), author),
    async authorsOf(transactionIds) {
      const rows = await findAuthors(db, transactionIds)
      const users = [systemUser, ...(await hooks.findUsers([...new Set(rows.map(({ author }) => author))]))]
      return new Map(
        rows.map(({ id, author }) => [id, users.find((user) => user.id === author)?.name ?? author]),
      )
    },
    uploadAsset: (kind, bytes, labels = {}) => assets.upload(kind, Buffer.from(bytes), labels, systemUser.id),
    readAsset: assets.read,
    importImages: (files) => assets.importImages(files, systemUser.id),
    readAssets: assets.readMany,
    async close() {
      sockets.close()
      subscriptions.close()
      await writer.drained()
      await engine.close()
    },
  }
}
