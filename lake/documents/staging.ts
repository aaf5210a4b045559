import { z } from 'zod'
import { LakeError } from '../errors.ts'
import { idSchema } from '../ids.ts'
import type { Change, NewDocument, StoredDocument } from '../types.ts'
import { applyPatch, type Patch } from './patch.ts'

export const documentSchema = z.looseObject({
  _id: idSchema,
  _type: z.string().regex(/^\w[\w.-]{0,127}$/, 'A type is a name such as "article".'),
})

export interface OperationResult {
  id: string
  operation: string
}

export interface Staging {
  readonly transactionId: string
  readonly timestamp: string
  readonly results: OperationResult[]
  get(id: string): StoredDocument | undefined
  /** The document, which must exist and, if a revision is named, have had it when the transaction began. */
  require(id: string, revision?: string): StoredDocument
  create(document: NewDocument): void
  put(document: NewDocument): void
  patch(id: string, patch: Patch): void
  delete(id: string): void
  changes(): Change[]
}

const isTime = (value: unknown): value is string =>
  typeof value === 'string' && !Number.isNaN(Date.parse(value))

/** A transaction's work in progress, laid over the committed documents. Dropping it undoes everything. */
export function createStaging(
  committed: (id: string) => StoredDocument | undefined,
  transactionId: string,
  timestamp: string,
): Staging {
  const staged = new Map<string, Change>()
  const results: OperationResult[] = []
  const get = (id: string) => (staged.has(id) ? staged.get(id)?.after : committed(id))

  function stage(id: string, after: StoredDocument | undefined, mutation: object) {
    const change = staged.get(id) ?? { id, before: committed(id), after, mutations: [] }
    results.push({ id, operation: !after ? 'delete' : get(id) ? 'update' : 'create' })
    change.after = after
    change.mutations.push(mutation)
    staged.set(id, change)
  }

  function stamp(document: NewDocument & { _createdAt?: unknown }): StoredDocument {
    const _createdAt =
      get(document._id)?._createdAt ?? (isTime(document._createdAt) ? document._createdAt : timestamp)
    return { ...document, _createdAt, _updatedAt: timestamp, _rev: transactionId }
  }

  function put(document: NewDocument) {
    const stamped = stamp(document)
    stage(document._id, stamped, { createOrReplace: stamped })
  }

  function require(id: string, revision?: string) {
    const document = get(id)
    if (!document) throw new LakeError(404, 'documentNotFoundError', `Document "${id}" does not exist.`)
    const current = committed(id)?._rev
    if (revision && revision !== current) {
      const description = `Document "${id}" has unexpected revision ID ("${current}"), expected "${revision}".`
      throw new LakeError(409, 'documentRevisionIDDoesNotMatchError', description)
    }
    return document
  }

  return {
    transactionId,
    timestamp,
    results,
    get,
    require,
    put,
    create(document) {
      if (get(document._id)) {
        throw new LakeError(409, 'documentAlreadyExistsError', `Document "${document._id}" already exists.`)
      }
      put(document)
    },
    patch(id, patch) {
      stage(id, stamp(applyPatch(require(id, patch.ifRevisionID), patch)), { patch: { ...patch, id } })
    },
    delete(id) {
      if (get(id)) stage(id, undefined, { delete: { id } })
    },
    changes: () => [...staged.values()].filter(({ before, after }) => before ?? after),
  }
}
