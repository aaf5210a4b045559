import type { StaffMember } from '#core/api/staff-routes.ts'
import type { ContentDocument } from '#core/publishing/drafts.ts'
import type { Media } from '../versions/live-content.ts'

export type Perspective = 'raw' | 'published' | 'drafts'
export type AssetKind = 'image' | 'file'

/** What `authors` calls the program itself. */
export const systemAuthor = 'System'

/** A write that the store turned down, with nothing changed. Its message is fit to show. */
export class StoreRefusal extends Error {
  /** 409: a revision has moved on, or a reference is in the way. 403: the author's role may not. */
  readonly status: number

  constructor(status: number, message: string) {
    super(message)
    this.status = status
  }
}

/** A hosted store that did not answer, or cannot be used. Its message is fit to show. */
export class StoreUnavailable extends Error {}

/** No `before` is a creation, and no `after` a deletion. It is refused if the store no longer has `before`. */
export interface DocumentWrite {
  id: string
  before: ContentDocument | undefined
  after: ContentDocument | undefined
}

/** The Sanity documents, in the embedded store or a hosted one. */
export interface ContentStore {
  /** The published perspective, unless another is named. */
  query<Result>(groq: string, params?: Record<string, unknown>, perspective?: Perspective): Promise<Result>
  /** Mutations in Sanity's format, all or none. With an author, the history names them and their role applies. */
  mutate(mutations: object[], author?: StaffMember): Promise<{ transactionId: string }>
  /** Whole documents, more of them than `mutate` takes, all or none. */
  writeDocuments(writes: DocumentWrite[], author?: StaffMember): Promise<void>
  /** By revision, the name of whoever wrote it. One that the store does not know is left out. */
  authors?(revisions: string[]): Promise<Map<string, string>>
  upload(kind: AssetKind, bytes: Uint8Array, filename?: string): Promise<{ _id: string }>
  /** By id. One that the store lacks is left out. */
  assets(assetIds: string[]): Promise<Map<string, Media>>
}
