import { isAddressId } from '#core/content/ids.ts'

/** Such as `step_k3x9a1`. It says nothing of the wording, which is free to change. */
export const newId = (prefix: string): string =>
  `${prefix}_${Array.from(crypto.getRandomValues(new Uint8Array(6)), (byte) => (byte % 36).toString(36)).join('')}`

/** Such as `how_do_you_sleep`, from a first wording, so that links and results can be read. It never follows edits. */
export function idFromWords(wording: string, prefix: string, isFree: (id: string) => boolean): string {
  const plain = wording
    .normalize('NFD')
    .replace(/\{\{.*?\}\}|[\p{M}'’]/gu, '')
    .toLowerCase()
  const stem = (plain.match(/[a-z\d]+/g) ?? []).slice(0, 5).join('_').slice(0, 40)
  const candidates = stem ? [stem, ...[2, 3, 4, 5].map((count) => `${stem}_${count}`)] : []
  return candidates.find((id) => isAddressId(id) && isFree(id)) ?? newId(prefix)
}
