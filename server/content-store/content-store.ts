import type { StaffMember } from '#core/api/staff-routes.ts'
import type { Media } from '../versions/live-content.ts'

export type Perspective = 'raw' | 'published' | 'drafts'

/** A write that the store turned down, with nothing changed. Its message is fit to show. */
export class StoreRefusal extends Error {
  /** 409: a revision has moved on, or a reference is in the way. 403: the author's role may not. */
  readonly status: number

  constructor(status: number, message: string) {
    super(message)
    this.status = status
  }
}

/** The Sanity documents, in the embedded store or a hosted one. */
export interface ContentStore {
  /** The published perspective, unless another is named. */
  query<Result>(groq: string, params?: Record<string, unknown>, perspective?: Perspective): Promise<Result>
  /** Mutations in Sanity's format, all or none. With an author, the history names them and their role applies. */
  mutate(mutations: object[], author?: StaffMember): Promise<{ transactionId: string }>
  /** By revision, the name of whoever wrote it. One that the store does not know is left out. */
  authors?(revisions: string[]): Promise<Map<string, string>>
  upload(kind: 'image' | 'file', bytes: Uint8Array, filename?: string): Promise<{ _id: string }>
  /** By id. One that the store lacks is left out. */
  assets(assetIds: string[]): Promise<Map<string, Media>>
}
