import { createContext, Script } from 'node:vm'
import { Mutation } from '@sanity/mutator'
import { z } from 'zod'
import { invalid, messageOf } from '../errors.ts'
import { limits } from '../limits.ts'
import type { StoredDocument } from '../types.ts'

// The mutator lists every index of a range before it looks at the array.
const hasHugeIndex = (path: string) =>
  [...path.matchAll(/[[,:]\s*-?(\d+)/g)].some(([, digits]) => Number(digits) > limits.patchIndex)

// It would also take `list[` for a path that matches nothing, and report success.
function closesBrackets(path: string) {
  const unquoted = path.replace(/"(\\.|[^"\\])*"|'(\\.|[^'\\])*'/g, '')
  return unquoted.split('[').length === unquoted.split(']').length
}

const path = z
  .string()
  .min(1)
  .max(limits.patchPathLength)
  .refine((text) => !hasHugeIndex(text), `An array index is at most ${limits.patchIndex}.`)
  .refine(closesBrackets, 'A path must close its brackets.')
const items = z.array(z.unknown())

export const patchSchema = z.strictObject({
  ifRevisionID: z.string().optional(),
  set: z.record(path, z.unknown()).optional(),
  setIfMissing: z.record(path, z.unknown()).optional(),
  unset: z.array(path).optional(),
  inc: z.record(path, z.number()).optional(),
  dec: z.record(path, z.number()).optional(),
  diffMatchPatch: z.record(path, z.string()).optional(),
  insert: z
    .union([
      z.object({ before: path, items }),
      z.object({ after: path, items }),
      z.object({ replace: path, items }),
    ])
    .optional(),
})
export type Patch = z.output<typeof patchSchema>

export function applyPatch(document: StoredDocument, patch: Patch): StoredDocument {
  const id = document._id
  let patched
  try {
    patched = new Mutation({ mutations: [{ patch: { ...patch, id } }] }).apply(document)
  } catch (error) {
    throw invalid(`The patch to "${id}" cannot be applied: ${messageOf(error)}`)
  }
  if (patched?._id !== id || patched._type !== document._type) {
    throw invalid(`A patch cannot change the _id or _type of "${id}".`)
  }
  return patched as StoredDocument
}

const context = createContext()
const callWork = new Script('work()')

/** Only `vm` can interrupt code that never yields, such as a recursive path over a large document. */
export function withinPatchTime(work: () => void): void {
  context.work = work
  try {
    callWork.runInContext(context, { timeout: limits.patchMs })
  } catch (error) {
    if ((error as { code?: unknown }).code !== 'ERR_SCRIPT_EXECUTION_TIMEOUT') throw error
    throw invalid(
      `The transaction took over ${limits.patchMs / 1000} seconds to apply. Send it in smaller parts.`,
    )
  } finally {
    context.work = undefined
  }
}
