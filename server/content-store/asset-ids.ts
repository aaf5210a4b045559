import type { AssetKind } from './content-store.ts'

/** For either store. It is the embedded one's limit on an upload. */
export const largestAsset = 20 * 2 ** 20

export const assetKindOf = (assetId: string): AssetKind => (assetId.startsWith('image-') ? 'image' : 'file')

export const isAssetId = (id: string): boolean =>
  /^(image-[\da-f]{40}-\d{1,6}x\d{1,6}|file-[\da-f]{40})-[a-z\d]{1,10}$/.test(id)

/** `image-<hash>-20x10-png` is `<hash>-20x10.png`, in Sanity's addresses and in its archives. */
export const assetFileName = (assetId: string): string => assetId.replace(/^\w+-(.+)-(\w+)$/, '$1.$2')

/** Undefined for a name that was not made from an id. */
export function assetIdNamed(kind: AssetKind, fileName: string): string | undefined {
  const id = `${kind}-${fileName.replace('.', '-')}`
  return isAssetId(id) ? id : undefined
}
