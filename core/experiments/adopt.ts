import type { Entry } from '../content/entry.ts'
import type { Library } from '../content/library.ts'
import { isFields, objectsIn, type Fields } from '../content/raw.ts'
import { applyField } from '../patches/apply-field.ts'
import { applyStep, idIn, stepIdsIn } from '../patches/apply-step.ts'
import { keyOf, leadsSomewhere, parsePath, valueAt } from '../patches/field-path.ts'
import { lineageOf } from '../patches/inherit.ts'
import { newFieldPatch, newRemoval } from '../patches/new-patch.ts'
import { Origins } from '../patches/origins.ts'
import { isTextKind, patchesOf, type FieldPatch, type StepPatch } from '../patches/patch.ts'
import { resolveFunnel } from '../patches/resolve.ts'
import { partsOf } from '../patches/usage.ts'
import { patchesOfArm } from './documents.ts'

/** A change to one document, made to its draft as well so that publishing that later does not undo it. */
export interface Adoption {
  id: string
  change(document: Fields): Fields
}

const withPatch = (funnel: Fields, patch: Fields, replaced?: string): Fields => ({
  ...funnel,
  patches: [
    ...objectsIn(funnel.patches).filter((each) => ![replaced, patch._key].includes(keyOf(each))),
    patch,
  ],
})

const inPlace = (id: string, patch: FieldPatch): Adoption => ({
  id,
  change(document) {
    const path = parsePath(patch.path)
    return path && leadsSomewhere(document, path)
      ? applyField(document, path, patch, new Origins())
      : document
  },
})

/** It takes the place of the funnel's own patch there, and keeps the languages that only that one has. */
function asOwnPatch(
  funnel: Entry,
  library: Library,
  patch: FieldPatch,
  earlier: FieldPatch | undefined,
): Adoption {
  const { source, targetId, path, value } = patch
  const spot = { key: `${source.document.id}-${source.string('_key')}`, targetId, path }
  const beneath = resolveFunnel(funnel, library, { own: [], isForEditing: true })
  const inherited = valueAt(
    (targetId ? beneath.library.byId(targetId) : beneath.funnel)?.fields ?? {},
    parsePath(path) ?? [],
  )
  const isKept = ({ language }: Fields) => value && source.wordings(value.field).has(String(language))
  const written =
    value && isTextKind(value.kind)
      ? [
          ...objectsIn(earlier?.source.fields[value.kind]).filter((item) => !isKept(item)),
          ...objectsIn(source.fields[value.field]).filter(isKept),
        ]
      : source.fields[value?.field ?? '']
  const own =
    value && !patch.isRemoved
      ? newFieldPatch({ ...spot, kind: value.kind, inherited, value: written })
      : newRemoval(spot)
  return { id: funnel.id, change: (document) => withPatch(document, own, earlier?.source.string('_key')) }
}

function ofStep(funnel: Entry, patch: StepPatch, isInherited: boolean): Adoption {
  const { source } = patch
  const own = { ...source.fields, _key: `${source.document.id}-${source.string('_key')}` }
  const hasSteps = (block: Fields) =>
    stepIdsIn(block).length > 0 || (isFields(block.test) && idIn(block.test))
  function edit(document: Fields): Fields {
    const before = objectsIn(document.blocks)
    const { blocks } = applyStep(before, patch)
    return {
      ...document,
      blocks: blocks.filter((block, index) => hasSteps(block) || !hasSteps(before[index] ?? {})),
    }
  }
  return { id: funnel.id, change: isInherited ? (document) => withPatch(document, own) : edit }
}

/**
 * Makes an arm the funnel. A document that only this funnel and its clones use is edited, and one that others
 * share gets a change for this funnel only, so that no other funnel notices.
 */
export function adoptionsOf(arm: Entry, funnel: Entry, library: Library): Adoption[] {
  const own = patchesOf(funnel)
  const isClone = lineageOf(funnel, library).ancestors.length > 0
  const isKin = (other: Entry) =>
    other.id === funnel.id || lineageOf(other, library).ancestors.includes(funnel)
  const others = library.ofType('funnel').filter((other) => !isKin(other))
  const shared = new Set(
    others.flatMap((other) => partsOf(resolveFunnel(other, library)).map(({ id }) => id)),
  )

  return patchesOfArm(arm).flatMap((patch) => {
    if (patch.type === 'step')
      return ofStep(funnel, patch, isClone || own.some(({ type }) => type === 'step'))
    const { targetId, path, value, isRemoved } = patch
    if (!value && !isRemoved) return []
    const earlier = own
      .filter((each) => each.type === 'field')
      .findLast((each) => each.targetId === targetId && each.path === path)
    // A clone chooses its paywall and prices on its own form, and inherits all else.
    const isOwn = isClone ? !targetId && value?.kind === 'link' : !shared.has(targetId ?? '')
    return isOwn && !earlier
      ? inPlace(targetId ?? funnel.id, patch)
      : asOwnPatch(funnel, library, patch, earlier)
  })
}
