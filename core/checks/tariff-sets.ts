import { tariffIdOf } from '../compile/plan.ts'
import { error, repeats, type Check, type FunnelSubject } from './check.ts'

export const tariffSets: Check<FunnelSubject> = function* ({ funnel, prices, region, sale }) {
  if (!region) yield error(funnel, 'region', `${funnel.name} names no region, and there is no default one.`)
  for (const set of Object.values(prices)) {
    if (!set) continue
    const { entry, choices } = set
    const currencies = [...new Set(choices.map(({ plan }) => plan.currencyCode))]
    if (currencies.length > 1)
      yield error(entry, 'tariffs', `${entry.name} mixes the currencies ${currencies.join(' and ')}.`)
    else if (region && currencies[0] && currencies[0] !== sale.currencyCode) {
      const sentence = `${entry.name} is in ${currencies[0]}, but ${funnel.name} belongs to ${region.name}, which does not sell in it.`
      yield error(funnel, 'tariffSets', sentence)
    }
    for (const [{ choice }] of repeats(choices, ({ plan }) => tariffIdOf(plan))) {
      yield error(choice, 'tariff', `${choice.name} has the same length and prices as an earlier plan.`)
    }
    for (const { choice } of choices.filter((each) => each.choice.flag('isDefault')).slice(1)) {
      yield error(choice, 'isDefault', `${entry.name} has more than one plan that is chosen at first.`)
    }
  }
}
