import { isFields, type Fields } from '#core/content/raw.ts'
import { assetFileName, assetKindOf } from '../content-store/asset-ids.ts'

// In an archive, `asset: {_ref}` is `_sanityAsset: "image@file://./images/<name>"`.

type Field = [name: string, value: unknown]

export const archivePathOf = (assetId: string) => `${assetKindOf(assetId)}s/${assetFileName(assetId)}`

function mapFields<Value>(value: Value, change: (field: Field) => Field | undefined): Value {
  if (Array.isArray(value)) return value.map((item: unknown) => mapFields(item, change)) as Value
  if (!isFields(value)) return value
  return Object.fromEntries(
    Object.entries(value).map((field) => change(field) ?? [field[0], mapFields(field[1], change)]),
  ) as Value
}

export const withAssetPaths = (document: Fields, isPacked: (assetId: string) => boolean): Fields =>
  mapFields(document, ([name, value]) => {
    const id = name === 'asset' && isFields(value) ? String(value._ref) : ''
    return isPacked(id) ? ['_sanityAsset', `${assetKindOf(id)}@file://./${archivePathOf(id)}`] : undefined
  })

export const withAssetReferences = <Document extends Fields>(
  document: Document,
  idOf: (source: unknown) => string,
) =>
  mapFields(document, ([name, value]) =>
    name === '_sanityAsset' ? ['asset', { _type: 'reference', _ref: idOf(value) }] : undefined,
  )

/** Undefined for anything but a path inside the archive. */
export function archivePathIn(source: unknown): string | undefined {
  const path = /^(?:image|file)@file:\/\/\.\/((?:images|files)\/[^/\\]+)$/.exec(
    typeof source === 'string' ? source : '',
  )?.[1]
  try {
    return path && decodeURIComponent(path).normalize()
  } catch {
    return path
  }
}
