import { z } from 'zod'
import { invalid, parseInput } from '../errors.ts'
import { idSchema, randomId } from '../ids.ts'
import { isRecord } from '../json.ts'
import { limits } from '../limits.ts'
import { patchSchema } from './patch.ts'
import { documentSchema, type Staging } from './staging.ts'

export type Operation = (staging: Staging) => void
/** The ids of the committed documents that a query selects. */
export type SelectIds = (query: string, params: Record<string, unknown>) => Promise<string[]>

export const operationsSchema = z.array(z.record(z.string(), z.unknown())).max(limits.operations)

const selection = {
  id: idSchema.optional(),
  query: z.string().optional(),
  params: z.record(z.string(), z.unknown()).optional(),
}
const deleteSchema = z.strictObject({
  ...selection,
  purge: z.literal(false, 'History cannot be purged.').optional(),
})
const selectedPatchSchema = patchSchema.extend(selection)

/** `create` may leave the id out, or give a prefix that ends in a dot. */
function withGeneratedId(document: unknown): unknown {
  if (!isRecord(document)) return document
  const id = document._id ?? ''
  return typeof id === 'string' && /(^|\.)$/.test(id) ? { ...document, _id: id + randomId() } : document
}

async function prepare(
  mutation: Record<string, unknown>,
  name: string,
  selectIds: SelectIds,
): Promise<Operation> {
  const select = async ({ id, query, params = {} }: Omit<z.output<typeof deleteSchema>, 'purge'>) => {
    if (id !== undefined) return [id]
    if (query === undefined) throw invalid(`${name}: Give an id or a query.`)
    return selectIds(query, params)
  }
  const [kind, ...others] = Object.keys(mutation)
  const parse = <Output>(schema: z.ZodType<Output>, input: unknown) =>
    parseInput(schema, input, `${name}.${kind}`)

  switch (others.length === 0 && kind) {
    case 'create': {
      const document = parse(documentSchema, withGeneratedId(mutation.create))
      return (staging) => staging.create(document)
    }
    case 'createOrReplace': {
      const document = parse(documentSchema, mutation.createOrReplace)
      return (staging) => staging.put(document)
    }
    case 'createIfNotExists': {
      const document = parse(documentSchema, mutation.createIfNotExists)
      return (staging) => {
        if (staging.get(document._id)) staging.results.push({ id: document._id, operation: 'none' })
        else staging.put(document)
      }
    }
    case 'delete': {
      const ids = await select(parse(deleteSchema, mutation.delete))
      return (staging) => ids.forEach((id) => staging.delete(id))
    }
    case 'patch': {
      const { id, query, params, ...patch } = parse(selectedPatchSchema, mutation.patch)
      const ids = await select({ id, query, params })
      return (staging) => ids.forEach((target) => staging.patch(target, patch))
    }
    default:
      throw invalid(
        `${name}: A mutation is one of create, createOrReplace, createIfNotExists, patch and delete.`,
      )
  }
}

export async function prepareMutations(mutations: unknown, selectIds: SelectIds): Promise<Operation[]> {
  const operations = []
  for (const [index, mutation] of parseInput(operationsSchema, mutations, 'mutations').entries()) {
    operations.push(await prepare(mutation, `mutations.${index}`, selectIds))
  }
  return operations
}
