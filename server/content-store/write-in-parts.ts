import { randomUUID } from 'node:crypto'
import type { ContentDocument } from '#core/publishing/drafts.ts'
import { referencesOf } from '#core/publishing/references.ts'
import { StoreRefusal, StoreUnavailable, type DocumentWrite } from './content-store.ts'

/** Sanity takes 4,000,000 bytes a request. */
const partBytes = 3_000_000
const bytesAroundADocument = 500

type Commit = (mutations: object[], transactionId: string) => Promise<unknown>

function mutationsOf({ id, before, after }: DocumentWrite): object[] {
  if (!before) return [{ create: after }]
  const unchanged = { patch: { id, ifRevisionID: before._rev, unset: ['_guard'] } }
  return [unchanged, after ? { createOrReplace: after } : { delete: { id } }]
}

/** Each group refers only to itself and to earlier ones. */
function inOrderOfNeed(writes: DocumentWrite[], side: 'before' | 'after'): DocumentWrite[][] {
  const waiting = new Map(writes.map((write) => [write.id, write]))
  const begun = new Set<string>()
  const owed = new Set<string>()
  const groups: DocumentWrite[][] = []
  let group: DocumentWrite[] = []

  function visit(write: DocumentWrite) {
    begun.add(write.id)
    for (const id of referencesOf(write[side] as ContentDocument)) {
      const needed = waiting.get(id)
      if (needed && begun.has(id)) owed.add(id)
      else if (needed) visit(needed)
    }
    waiting.delete(write.id)
    owed.delete(write.id)
    group.push(write)
    if (owed.size > 0) return
    groups.push(group)
    group = []
  }

  for (const write of writes) if (!begun.has(write.id)) visit(write)
  return groups
}

/** Measured by its larger side, so that undoing it fits too. */
const sizeOf = ({ before, after }: DocumentWrite) =>
  bytesAroundADocument +
  Math.max(...[before, after].map((side) => Buffer.byteLength(JSON.stringify(side ?? null))))

/** No reference dangles after any of them. */
function partsOf(writes: DocumentWrite[], mostBytes: number): DocumentWrite[][] {
  const groups = [
    ...inOrderOfNeed(
      writes.filter(({ after }) => after),
      'after',
    ),
    ...inOrderOfNeed(
      writes.filter(({ after }) => !after),
      'before',
    ).toReversed(),
  ]
  const parts: { bytes: number; writes: DocumentWrite[] }[] = []
  for (const group of groups) {
    const bytes = group.reduce((sum, write) => sum + sizeOf(write), 0)
    const last = parts.at(-1)
    if (last && last.bytes + bytes <= mostBytes) {
      last.bytes += bytes
      last.writes.push(...group)
    } else parts.push({ bytes, writes: group })
  }
  return parts.map((part) => part.writes)
}

const undoOf = (part: DocumentWrite[], _rev: string) =>
  part.flatMap(({ id, before, after }) =>
    mutationsOf({ id, before: after && { ...after, _rev }, after: before }),
  )

/** Writes more than one of Sanity's transactions holds. When a part fails, the earlier ones are undone. */
export async function writeInParts(
  writes: DocumentWrite[],
  commit: Commit,
  { idPrefix = '', mostBytes = partBytes } = {},
): Promise<void> {
  const newId = () => idPrefix + randomUUID()
  const undos: (() => Promise<unknown>)[] = []
  for (const part of partsOf(writes, mostBytes)) {
    const transactionId = newId()
    const undo = () => commit(undoOf(part, transactionId), newId())
    try {
      await commit(part.flatMap(mutationsOf), transactionId)
      undos.unshift(undo)
    } catch (failure) {
      // A part that got no answer may have been written. If it was not, its undoing is refused.
      if (!(failure instanceof StoreRefusal))
        undos.unshift(() =>
          undo().catch((error: unknown) => error instanceof StoreRefusal || Promise.reject(error)),
        )
      try {
        for (const each of undos) await each()
      } catch {
        throw new StoreUnavailable(
          `${(failure as Error).message} Some of the documents may have been written, and could not be put back. Do it again to finish.`,
        )
      }
      throw failure
    }
  }
}
