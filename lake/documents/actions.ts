import { z } from 'zod'
import { invalid, LakeError, parseInput } from '../errors.ts'
import { draftIdOf, idSchema, isDraftId, isPublishedId, publishedIdOf } from '../ids.ts'
import type { NewDocument } from '../types.ts'
import { operationsSchema, type Operation } from './mutations.ts'
import { patchSchema } from './patch.ts'
import { strengthenReferences } from './references.ts'
import { documentSchema, type Staging } from './staging.ts'

const publishedId = idSchema.refine(isPublishedId, 'A published id has no "drafts." prefix.')
const draftId = idSchema.refine(isDraftId, 'A draft’s id starts with "drafts.". Releases are not supported.')
const draft = documentSchema.extend({ _id: draftId })
const revision = z.string().optional()
const purge = z.literal(false, 'History cannot be purged.').optional()

function action<Shape extends z.ZodRawShape>(
  shape: Shape,
  apply: (staging: Staging, input: z.output<z.ZodObject<Shape>>) => void,
) {
  const schema = z.object(shape)
  return (input: unknown, name: string): Operation => {
    const parsed = parseInput(schema, input, name)
    return (staging) => apply(staging, parsed)
  }
}

function checkPair(draft: string, published: string) {
  if (publishedIdOf(draft) !== published) throw invalid(`"${draft}" is not the draft of "${published}".`)
}

export function publish(staging: Staging, id: string): void {
  const document = strengthenReferences(staging.require(draftIdOf(id))) as NewDocument
  staging.put({ ...document, _id: id })
  staging.delete(draftIdOf(id))
}

function ensureDraft(staging: Staging, id: string) {
  if (!staging.get(draftIdOf(id))) staging.put({ ...staging.require(id), _id: draftIdOf(id) })
}

const actions = {
  create: action(
    { publishedId, attributes: draft, ifExists: z.enum(['fail', 'ignore']).default('fail') },
    (staging, input) => {
      checkPair(input.attributes._id, input.publishedId)
      if (!staging.get(input.publishedId) && !staging.get(input.attributes._id)) staging.put(input.attributes)
      else if (input.ifExists === 'fail') {
        throw new LakeError(
          409,
          'documentAlreadyExistsError',
          `Document "${input.publishedId}" already exists.`,
        )
      }
    },
  ),

  edit: action({ draftId, publishedId, patch: patchSchema }, (staging, input) => {
    checkPair(input.draftId, input.publishedId)
    const { ifRevisionID, ...patch } = input.patch
    staging.require(staging.get(input.draftId) ? input.draftId : input.publishedId, ifRevisionID)
    ensureDraft(staging, input.publishedId)
    staging.patch(input.draftId, patch)
  }),

  replaceDraft: action({ publishedId, attributes: draft }, (staging, input) => {
    checkPair(input.attributes._id, input.publishedId)
    staging.put(input.attributes)
  }),

  publish: action(
    { draftId, publishedId, ifDraftRevisionId: revision, ifPublishedRevisionId: revision },
    (staging, input) => {
      checkPair(input.draftId, input.publishedId)
      staging.require(input.draftId, input.ifDraftRevisionId)
      if (input.ifPublishedRevisionId) staging.require(input.publishedId, input.ifPublishedRevisionId)
      publish(staging, input.publishedId)
    },
  ),

  unpublish: action({ draftId, publishedId }, (staging, input) => {
    checkPair(input.draftId, input.publishedId)
    staging.require(input.publishedId)
    ensureDraft(staging, input.publishedId)
    staging.delete(input.publishedId)
  }),

  discard: action({ draftId, purge }, (staging, input) => staging.delete(input.draftId)),

  delete: action({ publishedId, includeDrafts: z.array(draftId).default([]), purge }, (staging, input) => {
    for (const id of input.includeDrafts) {
      checkPair(id, input.publishedId)
      staging.delete(id)
    }
    if (staging.get(draftIdOf(input.publishedId))) {
      const description = `Document "${input.publishedId}" has a draft. Name it in includeDrafts to delete both.`
      throw new LakeError(409, 'documentHasDraftError', description)
    }
    staging.delete(input.publishedId)
  }),

  'version.create': action(
    {
      publishedId,
      document: draft.optional(),
      baseId: idSchema.optional(),
      versionId: draftId.optional(),
      ifBaseRevisionId: revision,
    },
    (staging, { baseId, versionId, ...input }) => {
      const document =
        baseId && versionId
          ? { ...staging.require(baseId, input.ifBaseRevisionId), _id: versionId }
          : input.document
      if (!document) throw invalid('Give a document, or a baseId and a versionId.')
      checkPair(document._id, input.publishedId)
      staging.create(document)
    },
  ),

  'version.replace': action({ document: draft }, (staging, { document }) => {
    staging.require(document._id)
    staging.put(document)
  }),

  'version.discard': action({ versionId: draftId, purge }, (staging, input) =>
    staging.delete(input.versionId),
  ),
}

const actionsByType = new Map(
  Object.entries(actions).map(([name, prepare]) => [`sanity.action.document.${name}`, prepare]),
)

export function prepareActions(input: unknown): Operation[] {
  return parseInput(operationsSchema, input, 'actions').map((given, index) => {
    const prepare = typeof given.actionType === 'string' && actionsByType.get(given.actionType)
    if (!prepare)
      throw invalid(`actions.${index}: The action ${JSON.stringify(given.actionType)} is not supported.`)
    return prepare(given, `actions.${index}`)
  })
}
