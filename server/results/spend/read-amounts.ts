import { decimalsOf } from '#core/money.ts'
import { FileFault } from '../../translations/files/file.ts'

export type DecimalMark = 'point' | 'comma'

const currencySign = String.raw`(?:[A-Z]{0,2}\p{Sc}|[A-Z]{3}|zł|円|원)`
const shape = new RegExp(
  String.raw`^(?<before>[-−(+]?)${currencySign}?(?<inside>[-−]?)(?<digits>[\d.,]*\d)${currencySign}?(?<after>[-)]?)$`,
  'u',
)
const grouped = {
  point: /^(\d*|\d{1,3}(,\d{2,3})*,\d{3})(\.\d+)?$/,
  comma: /^(\d*|\d{1,3}(\.\d{3})+)(,\d+)?$/,
}

const partsOf = (cell: string) => shape.exec(cell.normalize('NFKC').replace(/[\s'’]/g, ''))?.groups

function markShownBy(cell: string): DecimalMark | undefined {
  const digits = partsOf(cell)?.digits ?? ''
  const [asPoint, asComma] = [grouped.point.test(digits), grouped.comma.test(digits)]
  if (/^0[.,]/.test(digits)) return digits[1] === '.' ? 'point' : 'comma'
  if (asPoint === asComma) return undefined
  return asPoint ? 'point' : 'comma'
}

/** Reads a file's amounts into minor units. One that settles the decimal mark settles it for all. */
export function amountReader(cells: Iterable<string>, given?: DecimalMark) {
  const shown = given ?? [...cells].map(markShownBy).find(Boolean)
  return (cell: string, currency: string, row: number): number => {
    const { digits = '', before = '', inside = '', after = '' } = partsOf(cell) ?? {}
    const decimals = decimalsOf(currency)
    // Of yen, both 1,234 and 1.234 can only be thousands.
    const asThousands = digits.includes('.') ? 'comma' : 'point'
    const mark = shown ?? (decimals === 0 || !/[.,]/.test(digits) ? asThousands : undefined)
    if (!mark && grouped.point.test(digits))
      throw new FileFault(
        `The cost “${cell}” in row ${row} can be read in two ways. Say whether the decimal mark is a point or a comma (decimal_mark).`,
      )
    const plain = mark === 'point' ? digits.replaceAll(',', '') : digits.replaceAll('.', '').replace(',', '.')
    if (!mark || !digits || !grouped[mark].test(digits) || Number(plain) >= 1e11)
      throw new FileFault(
        `The cost “${cell.slice(0, 40)}” in row ${row} is not an amount like ${mark === 'comma' ? '1.234,56' : '1,234.56'}.`,
      )
    const amount = Math.round(Number(`${plain}e${decimals}`))
    return /[-−(]/.test(before + inside + after) ? -amount : amount
  }
}
