/**
 * A number as people type it: `1480`, `1,480`, `29,90`, `1.234,50`. A lone mark before three digits groups
 * thousands where there cannot be that many decimals, and is refused where it could mean either.
 */
export function readTypedAmount(text: string, mostDecimals: number): number | undefined {
  const typed = text.normalize('NFKC').replace(/[\s']/g, '')
  const isGrouped = /^[1-9]\d{0,2}([.,])\d{3}(\1\d{3})*$/.test(typed)
  if (isGrouped && (mostDecimals < 3 || typed.length > 7)) return Number(typed.replace(/\D/g, ''))
  if (isGrouped && typed.includes(',')) return undefined
  const [, whole, fraction = ''] =
    /^(\d{1,12}|\d{1,3}(?:[.,]\d{3}){1,3}(?=[.,]\d))(?:[.,](\d*))?$/.exec(typed) ?? []
  if (whole === undefined || fraction.replace(/0+$/, '').length > mostDecimals) return undefined
  return Number(`${whole.replace(/\D/g, '')}.${fraction}0`)
}
