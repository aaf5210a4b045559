import { fallbackChain, lastResortLanguage } from '../content/languages.ts'
import { isFields, objectsIn, type Fields } from '../content/raw.ts'
import { parseWording } from '../content/wording.ts'
import { isTextKind, type ValueKind } from './patch.ts'
import { hashesOf } from './replaced.ts'

/** Weak, so that a patch never stops what it changes from being deleted. */
export const weakReference = (id: string) => ({ _type: 'reference', _ref: id, _weak: true })

export interface PatchSpot {
  key: string
  /** Absent for the funnel itself. */
  targetId: string | undefined
  path: string
}

const basics = ({ key, targetId, path }: PatchSpot) => ({
  _type: 'fieldPatch',
  _key: key,
  ...(targetId && { target: weakReference(targetId) }),
  path,
})

/** As it is stored. `inherited` is the value that it replaces. */
export const newFieldPatch = (
  patch: PatchSpot & { kind: ValueKind; inherited: unknown; value: unknown },
): Fields => ({
  ...basics(patch),
  replaced: hashesOf(patch.kind, patch.inherited),
  ...(patch.value !== undefined && { [patch.kind]: patch.value }),
})

export const newRemoval = (spot: PatchSpot): Fields => ({ ...basics(spot), isRemoved: true })

export const itemTypes: Partial<Record<ValueKind, string>> = {
  line: 'internationalizedArrayStringValue',
  text: 'internationalizedArrayTextValue',
  copy: 'internationalizedArrayCopyValue',
  longText: 'internationalizedArrayLongTextValue',
}

/** What an editor starts from: the inherited value, and of a text only what shows in this language. */
export function startingValue(kind: ValueKind, inherited: unknown, language: string): unknown {
  if (!isTextKind(kind)) {
    if (!isFields(inherited)) return inherited
    const { _key, ...value } = inherited
    return value
  }
  const shown = fallbackChain(language, lastResortLanguage)
    .map((each) => objectsIn(inherited).find((item) => item.language === each && parseWording(item)))
    .find(Boolean)
  return [{ _type: itemTypes[kind], _key: language, language, ...(shown && { value: shown.value }) }]
}
