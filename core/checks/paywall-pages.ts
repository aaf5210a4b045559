import { error, type Check, type FunnelSubject } from './check.ts'

export const paywallPages: Check<FunnelSubject> = function* ({ funnel, library, sale }) {
  for (const field of ['paywall', 'discountPage'] as const) {
    const page = library.target(funnel.object(field))
    if (page?.type === 'paywall' && !sale[field]?.sections.some(({ type }) => type === 'tariffs')) {
      yield error(page, 'sections', `${page.name} has no Prices section, so nobody could buy.`)
    }
  }
  const sets = funnel.object('tariffSets')
  if (sale.discountPage && !sets.object('discount').has('_ref')) {
    yield error(sets, 'discount', `${funnel.name} has a discount page, but no prices for it.`)
  }
}
