import { warning, type Check, type FunnelSubject } from './check.ts'
import { typedFigureFindings } from './typed-prices.ts'

const percent = String.raw`\d{1,2}\s?[%％]`
const before = String.raw`(?:(?:^|\s)[-−–]|(?:save|spare|sparen sie|ahorra|economize|économisez|risparmia|oszczędź) )`
const after = String.raw`\s?(?:off|discount|rabatt|de descuento|de desconto|de réduction|di sconto|zniżki|taniej|オフ|割引|할인)`
const typedDiscount = new RegExp(`${before}${percent}|${percent}${after}`, 'iu')

/** A crossed-out price and its percentage are computed from the renewal price. Only a typed one can be untrue. */
export const priorPrice: Check<FunnelSubject> = (subject) =>
  typedFigureFindings(
    subject,
    typedDiscount,
    warning,
    'A typed discount can differ from the real one, which the Prices section works out and shows.',
  )
