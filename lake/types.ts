import type { IncomingMessage } from 'node:http'
import type { NodePgDatabase } from 'drizzle-orm/node-postgres'
import type { Logger } from 'pino'

export const projectId = 'local'
export const dataset = 'production'
export const mountPath = '/lake'

export type LakeDatabase = NodePgDatabase
export type LakeTransaction = Parameters<Parameters<LakeDatabase['transaction']>[0]>[0]

export interface NewDocument {
  _id: string
  _type: string
}

export interface StoredDocument extends NewDocument {
  _rev: string
  _createdAt: string
  _updatedAt: string
  [field: string]: unknown
}

export type Perspective = 'raw' | 'published' | 'drafts'
export type AssetKind = 'image' | 'file'

export interface AssetDocument extends StoredDocument {
  url: string
  mimeType: string
  extension: string
  size: number
}

export interface LakeUser {
  id: string
  name: string
  email: string
  role: string
}

/** The author of what the program itself writes. */
export const systemUser: LakeUser = { id: 'system', name: 'System', email: '', role: 'administrator' }

/** One document's part in a transaction. No `before` is a creation, and no `after` a deletion. */
export interface Change {
  id: string
  before: StoredDocument | undefined
  after: StoredDocument | undefined
  /** The mutations that turn `before` into `after`. Listeners replay them. */
  mutations: object[]
}

export interface Commit {
  transactionId: string
  author: string
  timestamp: string
  changes: Change[]
  /** The changed ids that are not drafts. Empty when nothing that is published has changed. */
  publishedIds: string[]
}

export interface LakeHooks {
  /** Who is calling. Also asked now and then about each open stream, which ends when the answer is nobody. */
  authenticate(request: IncomingMessage): Promise<LakeUser | undefined>
  /**
   * Why this user may not make this change, or undefined if they may. One refusal fails the transaction.
   * `committed` reads a document as it stood before the transaction.
   */
  authorize?(
    user: LakeUser,
    change: Change,
    committed: (id: string) => StoredDocument | undefined,
  ): string | undefined
  /** A GROQ filter for what this user may edit, so that the Studio shows the rest as read-only. It enforces nothing. */
  editableFilter?(user: LakeUser): string
  /** The people behind author ids, for history and presence. */
  findUsers(ids: string[]): Promise<LakeUser[]>
  /** Called after each commit, in order. The write does not wait for it. */
  onCommit?(commit: Commit): void
}

export interface LakeOptions {
  db: LakeDatabase
  log: Logger
  /** The origin that asset addresses begin with. */
  publicUrl: string
  hooks: LakeHooks
  /** Replaces the time limit on a query. */
  queryMs?: number
}
