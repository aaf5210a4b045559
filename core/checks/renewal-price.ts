import { warning, type Check, type FunnelSubject } from './check.ts'
import { typedFigureFindings, typedPrice } from './typed-prices.ts'

/** A tariff is always drawn with its renewal. `renewal-terms` guards the sentences that it is drawn with. */
export const renewalPrice: Check<FunnelSubject> = (subject) =>
  typedFigureFindings(
    subject,
    typedPrice,
    warning,
    'A typed price has no renewal price beside it and does not follow the tariff, so leave it to the Prices section.',
  )
