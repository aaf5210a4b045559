import { isSameLength, tariffIdOf, type Plan } from '../compile/plan.ts'
import type { PricedSet } from '../compile/price-list.ts'
import { formatMoney } from '../money.ts'
import { error, warning, type Check, type FunnelSubject } from './check.ts'

const openingCost = ({ trial, first }: Plan) => (trial?.amount ?? 0) + first.amount
const idsOf = ({ choices }: PricedSet) =>
  choices
    .map(({ plan }) => tariffIdOf(plan))
    .sort()
    .join()

/** A deadline has to cost something, or it is only pressure. */
export const realTimer: Check<FunnelSubject> = function* ({ funnel, prices, sale }) {
  const sets = funnel.object('tariffSets')
  const pages = [
    { page: sale.paywall, label: 'paywall', during: prices.main, name: 'afterTimer' },
    { page: sale.discountPage, label: 'discount page', during: prices.discount, name: 'discountAfterTimer' },
  ] as const
  for (const { page, label, during, name } of pages) {
    const after = prices[name]
    if (page?.timer.variant !== 'limited' || !during) continue
    if (!sets.object(name).has('_ref')) {
      yield error(
        sets,
        name,
        `The ${label} of ${funnel.name} has a deadline, so it needs prices for after its timer.`,
      )
    }
    if (!after) continue
    if (page.timer.value > 0 && idsOf(during) === idsOf(after)) {
      yield warning(
        sets,
        name,
        `The ${label} of ${funnel.name} counts down, but its prices stay the same afterwards.`,
      )
    }
    for (const { choice, plan } of after.choices) {
      const alike = during.choices.filter(
        (each) => isSameLength(each.plan.first, plan.first) && !each.plan.trial === !plan.trial,
      )
      const before = Math.min(...alike.map((each) => openingCost(each.plan)))
      if (alike.length === 0 || openingCost(plan) >= before) continue
      const [later, earlier] = [openingCost(plan), before].map((amount) =>
        formatMoney(amount, plan.currencyCode, 'en'),
      )
      yield error(
        choice,
        'tariff',
        `${choice.name} costs ${later} after the timer, which is less than the ${earlier} before it.`,
      )
    }
  }
}
