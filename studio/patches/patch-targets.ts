import { isObjectSchemaType, type Schema } from 'sanity'
import { stepTypeOf } from '#core/content/document-types.ts'
import type { Entry } from '#core/content/entry.ts'
import type { Library } from '#core/content/library.ts'
import { resolveFunnel } from '#core/patches/resolve.ts'
import { partsOf } from '#core/patches/usage.ts'
import { funnelPatchables, patchablesOf, textIn, type Patchable } from './patchable-fields.ts'
import { defaultLanguageOf } from './use-funnel.ts'

/** A document in which a funnel can change things. */
export interface Target {
  /** The funnel's own for its landing. */
  id: string
  /** Absent for the funnel itself, as in a patch. */
  targetId: string | undefined
  group: string
  title: string
  /** As the funnel would have it without its own patches. */
  inherited: Entry
  patchables(): Patchable[]
}

const groups: Record<string, string | undefined> = {
  test: 'Steps',
  paywall: 'Paywalls',
  offer: 'Offers',
  review: 'Reviews',
}

export function nameOfPart(part: Entry, language: string): string {
  if (part.type === 'tariff') {
    const prices = [part.number('introPrice'), part.number('fullPrice')].filter(Boolean).join(', then ')
    return `${part.number('interval')}-${part.string('period')} tariff: ${prices} ${part.string('currencyCode')}`
  }
  const fields = stepTypeOf(part.type) ? ['heading'] : ['name', 'author']
  return (
    part.string('title') ?? fields.map((field) => textIn(part, field, language)).find(Boolean) ?? 'Untitled'
  )
}

/** An experiment's arm starts from the funnel as visitors get it, its own patches included. */
export function targetsOf(stored: Entry, library: Library, schema: Schema, { isForArm = false } = {}) {
  const own = resolveFunnel(stored, library, { isForEditing: true })
  const inherited = isForArm ? own : resolveFunnel(stored, library, { own: [], isForEditing: true })
  const language = defaultLanguageOf(own)
  const typeOf = ({ type }: Entry) => [schema.get(type)].find(isObjectSchemaType) ?? { fields: [] }
  const parts = partsOf(own).map((part): Target => {
    const base = inherited.library.byId(part.id) ?? part
    return {
      id: part.id,
      targetId: part.id,
      group: stepTypeOf(part.type) ? 'Steps' : (groups[part.type] ?? 'Prices'),
      title: nameOfPart(base, language),
      inherited: base,
      patchables: () => patchablesOf(base, typeOf(base)),
    }
  })
  const landing: Target = {
    id: stored.id,
    targetId: undefined,
    group: 'Funnel',
    title: 'Landing, checkout and list of offers',
    inherited: inherited.funnel,
    patchables: () => funnelPatchables(inherited.funnel, typeOf(stored), library, language),
  }
  return { own, language, targets: isForArm || own.ancestors.length > 0 ? [landing, ...parts] : parts }
}
