import { error, warning, type Finding } from '../checks/check.ts'
import { Entry } from '../content/entry.ts'
import type { Library } from '../content/library.ts'
import { fieldLabel } from '../content/names.ts'
import { objectsIn, type Fields } from '../content/raw.ts'
import { applyField, funnelPartTypes } from './apply-field.ts'
import { applyStep, idIn, stepIdsIn } from './apply-step.ts'
import { itemPath, keyOf, leadsSomewhere, parsePath, valueAt, withValueAt } from './field-path.ts'
import { isInherited, joinedVariants, lineageOf, ownPathsOf } from './inherit.ts'
import { Origins, spotOf } from './origins.ts'
import { patchesOf, patchLimits, type FieldPatch, type Patch, type StepPatch } from './patch.ts'
import { affectsPrice } from './price-patches.ts'
import { withPricedOffers } from './priced-offers.ts'
import { hasChangedUnder } from './replaced.ts'

/** A funnel as its visitors get it: inheritance resolved and patches applied. */
export interface Resolved {
  funnel: Entry
  /** Holds that funnel, and the patched copies of its documents under their own ids. */
  library: Library
  /** Its parent last. */
  ancestors: Entry[]
  origins: Origins
  /** What is wrong with its own patches. An ancestor's are listed with that funnel. */
  findings: Finding[]
  /** Its own patches whose original has changed since they were made. */
  stale: FieldPatch[]
  /** Its parent cannot be used, so `funnel` is only what it holds itself. */
  isOrphan: boolean
}

/** These can be set on a clone's own form, so a problem with one as a whole is mended there. */
const choosableFields = ['tariffSets', 'region', 'languages', 'offers', 'paywall', 'discountPage']

/** The documents as they stand after each patch. What is stored is never changed. */
class Patching {
  readonly origins = new Origins()
  readonly changed = new Map<string, Fields>()
  readonly stale: FieldPatch[] = []
  readonly #library: Library
  readonly #id: string
  funnel: Fields

  constructor(funnel: Entry, library: Library) {
    this.#library = library
    this.#id = funnel.id
    this.funnel = Object.fromEntries(Object.entries(funnel.fields).filter(([field]) => !isInherited(field)))
  }

  inherit(layer: Entry): void {
    for (const path of ownPathsOf(layer)) {
      const segments = parsePath(path)
      if (!segments) continue
      const value = valueAt(layer.fields, segments)
      const isVariants = path === 'landingVariants'
      const joined = isVariants ? joinedVariants(this.funnel.landingVariants, value) : value
      this.funnel = withValueAt(this.funnel, segments, joined)
      const reach = choosableFields.includes(segments[0]) ? 'inside' : 'all'
      const stored = isVariants ? layer.list(path).map((variant) => variant.path) : [path]
      for (const each of stored) this.origins.note(this.#id, each, spotOf(layer, each), reach)
    }
  }

  apply(patch: Patch): Finding[] {
    return patch.type === 'step' ? this.#applyStep(patch) : this.#applyField(patch)
  }

  #applyField(patch: FieldPatch): Finding[] {
    const { source, targetId } = patch
    const path = parsePath(patch.path)
    const stored = targetId === undefined ? undefined : this.#library.byId(targetId)
    const about = `a change that ${source.document.name} makes${stored ? ` to ${stored.name}` : ''}`
    if (!path || (stored ? !funnelPartTypes.includes(stored.type) : !targetId && !isInherited(path[0])))
      return [error(source, '', `${about} is to something that one funnel cannot change. Remove it.`)]
    const document = targetId === undefined ? this.funnel : (this.changed.get(targetId) ?? stored?.fields)
    if (!document || !leadsSomewhere(document, path))
      return [warning(source, '', `${about} has no effect: what it changed has been deleted.`)]
    if (!patch.value && !patch.isRemoved && affectsPrice(source.fields))
      return [error(source, 'number', `${about} needs an amount. Give one, or reset it.`)]

    const patched = applyField(document, path, patch, this.origins)
    if (targetId === undefined) this.funnel = patched
    else this.changed.set(targetId, patched)
    if (!hasChangedUnder(patch, valueAt(document, path))) return []
    if (source.document.id === this.#id) this.stale.push(patch)
    const field = fieldLabel(path.findLast((segment) => typeof segment === 'string') ?? '')
    const sentence = `The ${field} of ${stored?.name ?? 'the parent funnel'} has changed since ${source.document.name} overrode it. Check that the override still fits.`
    return [warning(source, patch.value?.field ?? '', sentence)]
  }

  #applyStep(patch: StepPatch): Finding[] {
    const { source, stepId, action } = patch
    const { blocks, placedIn, missing } = applyStep(objectsIn(this.funnel.blocks), patch)
    this.funnel = { ...this.funnel, blocks }
    if (placedIn)
      this.origins.note(this.#id, itemPath(`${itemPath('blocks', placedIn)}.steps`, stepId), spotOf(source))
    if (!missing) return []
    const step = this.#library.byId(stepId)?.name ?? 'a step'
    const placed = `${source.document.name} puts ${step} after a step, or in a block, that has gone`
    if (missing === 'after') return [warning(source, '', `${placed}. It now ends its block.`)]
    return [(action === 'add' ? error : warning)(source, '', `${placed}. Give it a new place.`)]
  }
}

/** A block whose every step was removed or moved away goes too. */
function withoutEmptiedBlocks(funnel: Fields, line: Entry[]): Fields {
  const hadSteps = new Set(
    line
      .flatMap(({ fields }) => objectsIn(fields.blocks).filter((each) => stepIdsIn(each).length > 0))
      .map(keyOf),
  )
  const isEmptied = (block: Fields) =>
    hadSteps.has(keyOf(block)) && stepIdsIn(block).length === 0 && !idIn(block.test)
  const blocks = objectsIn(funnel.blocks)
  return blocks.some(isEmptied) ? { ...funnel, blocks: blocks.filter((block) => !isEmptied(block)) } : funnel
}

interface Options {
  /** In place of the funnel's own. With none, the result is what it inherits. */
  own?: Patch[]
  /** Applied last: a landing variant's, then an experiment arm's. */
  further?: Patch[]
  /** For an editor, who can bring back what a visitor would not get: emptied blocks and unpriced offers. */
  isForEditing?: boolean
}

/** The oldest ancestor's fields and patches apply first, then each clone's in turn. */
export function resolveFunnel(stored: Entry, library: Library, options: Options = {}): Resolved {
  const { own = patchesOf(stored), further = [], isForEditing } = options
  const { ancestors, fault } = lineageOf(stored, library)
  const patching = new Patching(stored, library)
  const basics = {
    ancestors,
    origins: patching.origins,
    stale: patching.stale,
    isOrphan: fault !== undefined,
  }
  if (fault || ancestors.length + own.length + further.length === 0)
    return { ...basics, funnel: stored, library, findings: fault ? [fault] : [] }

  for (const ancestor of ancestors) {
    patching.inherit(ancestor)
    for (const patch of patchesOf(ancestor)) patching.apply(patch)
  }
  if (ancestors.length > 0) patching.inherit(stored)
  else patching.funnel = stored.fields
  const findings = [...own, ...further].flatMap((patch) => patching.apply(patch))
  if (stored.list('patches').length > patchLimits.patches)
    findings.push(
      error(
        stored,
        'patches',
        `${stored.name} has more than ${patchLimits.patches} changes, which is the limit.`,
      ),
    )

  // Sign-ups and orders of every region are of one kind of quiz.
  let funnel = ancestors[0] ? { quizType: ancestors[0].fields.funnelId, ...patching.funnel } : patching.funnel
  const patched = library.with([...patching.changed.values()].map((fields) => new Entry(fields)))
  if (!isForEditing) funnel = withoutEmptiedBlocks(funnel, [...ancestors, stored])
  if (!isForEditing && ancestors.length > 0) funnel = withPricedOffers(funnel, stored, patched, findings)
  const entry = new Entry(funnel)
  return { ...basics, funnel: entry, library: patched.with([entry]), findings }
}
