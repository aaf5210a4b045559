import { readLength } from '../compile/plan.ts'
import { daysIn } from '../compile/tariff.ts'
import { readerFor } from '../content/reader.ts'
import { error, type Check, type FunnelSubject, type SiteSubject } from './check.ts'
import { regionsUnder } from './rule-needs.ts'

const longestTermDays = 730
const shortestMonthHours = 28 * 24

/** Monthly renewal is compiled in. Any funnel can be opened from such a region, so every one is checked. */
export const deFirstTerm: Check<FunnelSubject> = function* (subject) {
  const [region] = regionsUnder(subject, 'de-renewal')
  if (!region) return
  const { prices, funnel, library, languages } = subject
  const tooLong = `binds a buyer for more than two years, which the selling rules of ${region.name} forbid.`
  for (const { tariff, plan } of Object.values(prices).flatMap((set) => set?.choices ?? [])) {
    const days = daysIn(plan.first) + (plan.trial ? daysIn(plan.trial) : 0)
    if (days > longestTermDays) yield error(tariff, 'interval', `${tariff.name} ${tooLong}`)
  }
  const read = readerFor(library, languages[0], languages[0])
  const offers = [funnel, ...funnel.list('countryOffers')].flatMap((list) =>
    read.followAll(list, 'offers', 'offer'),
  )
  for (const offer of offers.filter((each) => each.string('type') === 'recurring-upsell')) {
    const length = readLength(read, offer)
    if (length && daysIn(length) > longestTermDays) yield error(offer, 'interval', `${offer.name} ${tooLong}`)
  }
}

export const deNotice: Check<SiteSubject> = (subject) =>
  regionsUnder(subject, 'de-renewal')
    .filter((region) => (region.number('cancellationNoticeHours') ?? 0) > shortestMonthHours)
    .map((region) =>
      error(
        region,
        'cancellationNoticeHours',
        `${region.name} may ask for a month's notice at most, which in February is ${shortestMonthHours} hours.`,
      ),
    )
