import { formatMoney } from '../money.ts'
import { error, type Check, type FunnelSubject } from './check.ts'

export const introPrice: Check<FunnelSubject> = function* ({ prices }) {
  for (const [name, set] of Object.entries(prices)) {
    for (const { tariff, plan } of set?.choices ?? []) {
      if (plan.first.amount <= plan.fullAmount) continue
      const [intro, full] = [plan.first.amount, plan.fullAmount].map((amount) =>
        formatMoney(amount, plan.currencyCode, 'en'),
      )
      const discounted = tariff.object('discounted')
      const holder = name === 'discount' && discounted.has('introPrice') ? discounted : tariff
      yield error(
        holder,
        'introPrice',
        `The introductory price, ${intro}, is above the tariff's full price, ${full}.`,
      )
    }
  }
}
