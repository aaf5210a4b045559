/**
 * The decimals that a typed or pasted amount can mean, whatever its symbol and separators. `1,980` is either
 * 1980 or 1.980, so it has two readings. None when it is no amount.
 */
export function readAmount(typed: string): string[] {
  const digits =
    /^[^\d.,]*(\d[\d.,]*)[^\d.,]*$/.exec(typed.normalize('NFKC').replace(/[\s'’]/g, ''))?.[1] ?? ''
  const [, whole = '', fraction] = /^(\d+|\d{1,3}(?:[.,]\d{3})+?)(?:[.,](\d{1,3}))?$/.exec(digits) ?? []
  const plain = whole.replace(/\D/g, '')
  if (!plain) return []
  if (!fraction) return [plain]
  return fraction.length === 3 ? [plain + fraction, `${plain}.${fraction}`] : [`${plain}.${fraction}`]
}
