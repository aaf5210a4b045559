import { rulesOf } from '../compile/region.ts'
import { error, type Check, type FunnelSubject } from './check.ts'
import { typedFigureFindings, typedPrice } from './typed-prices.ts'

/** The pages themselves lead with the total, pre-select no extra, and draw yes and no alike. */
export const krDisplay: Check<FunnelSubject> = (subject) =>
  rulesOf(subject.region).includes('kr-display')
    ? typedFigureFindings(
        subject,
        typedPrice,
        error,
        'In this region the first price shown must be the total with tax, so leave prices to the Prices section.',
      )
    : []
