import { insert, set, setIfMissing, unset, type ArrayOfObjectsInputProps } from 'sanity'
import { currencyOf } from '#core/clones/price-rows.ts'
import type { Entry } from '#core/content/entry.ts'
import type { Fields } from '#core/content/raw.ts'
import { newFieldPatch, newRemoval, startingValue } from '#core/patches/new-patch.ts'
import { isTextKind, patchesOf, type FieldPatch, type ValueKind } from '#core/patches/patch.ts'
import { hashesOf } from '#core/patches/replaced.ts'
import type { Resolved } from '#core/patches/resolve.ts'
import { newId } from '#schemas/fields/new-id.ts'
import type { Target } from './patch-targets.ts'
import type { Patchable } from './patchable-fields.ts'

export const keyOfPatch = ({ source }: FieldPatch) => ({ _key: source.string('_key') ?? '' })

/** An offer's currency is changed and reset together with its price. */
export const isCompanion = ({ path }: FieldPatch): boolean => path === 'currencyCode'

export type PatchEditing = ReturnType<typeof patchEditing>

/** The edits that the form's `patches` field can make to itself. */
export function patchEditing(form: ArrayOfObjectsInputProps, stored: Entry, own: Resolved, language: string) {
  const patches = patchesOf(stored).filter((patch) => patch.type === 'field')
  const at = (targetId: string | undefined, path: string) =>
    patches.filter((patch) => patch.targetId === targetId && patch.path === path)
  const append = (items: Fields[]) => form.onChange([setIfMissing([]), insert(items, 'after', [-1])])
  const currency = currencyOf(own)

  return {
    patches,
    currency,
    /** Two people can override one field at the same moment. The later patch is the one that shows. */
    patchAt: (target: Target, path: string) => at(target.targetId, path).at(-1),

    override({ targetId, inherited: document }: Target, { path, inherited }: Patchable, kind: ValueKind) {
      const key = newId('patch')
      const theirCurrency = document.fields.currencyCode
      const isForeign = document.type === 'offer' && path === 'price' && theirCurrency !== currency
      const value = isForeign ? undefined : startingValue(kind, inherited, language)
      const inCurrency = { key: newId('patch'), targetId, path: 'currencyCode', inherited: theirCurrency }
      append([
        newFieldPatch({ key, targetId, path, kind, inherited, value }),
        ...(isForeign ? [newFieldPatch({ ...inCurrency, kind: 'word', value: currency })] : []),
      ])
      form.onPathFocus([{ _key: key }, kind, ...(isTextKind(kind) ? [{ _key: language }, 'value'] : [])])
    },

    leaveOut: ({ targetId }: Target, { path }: Patchable) =>
      append([newRemoval({ key: newId('patch'), targetId, path })]),

    reset({ targetId, path }: FieldPatch) {
      const gone = [...at(targetId, path), ...(path === 'price' ? at(targetId, 'currencyCode') : [])]
      form.onChange(gone.map((patch) => unset([keyOfPatch(patch)])))
    },

    keep: (patch: FieldPatch, kind: ValueKind, inherited: unknown) =>
      form.onChange(set(hashesOf(kind, inherited), [keyOfPatch(patch), 'replaced'])),
  }
}
