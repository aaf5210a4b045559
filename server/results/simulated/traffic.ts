import { decimalsOf } from '#core/money.ts'
import { createRandom, type Random } from '#core/random.ts'
import { stages, type Journey } from '../blocks/journey.ts'
import { calendarOf, dateIn, dayMs } from '../reports/calendar.ts'
import { entryOf } from '../reports/selection.ts'
import type { SpendLine } from '../spend/spend-block.ts'
import { ads, type Ad } from './ads.ts'
import { buy } from './buy.ts'
import { traitOf, weighted } from './chance.ts'
import { marketsOf } from './markets.ts'
import { dollarsOf, experimentEffects, type Plan } from './plan.ts'
import { quizWalker } from './walk-quiz.ts'

const devices = [
  { device: 'phone', weight: 78, appeal: 1 },
  { device: 'desktop', weight: 15, appeal: 1.25 },
  { device: 'tablet', weight: 7, appeal: 1.05 },
]
const chances = { checkout: 0.3, payment: 0.3 }
const byWeight = ({ weight }: { weight: number }) => weight

/** Ascending. Traffic grows over the days, and swells with the week and the time of day. */
function arrivals(random: Random, { visitors, days, now }: Plan): Float64Array {
  const wave = (time: number, length: number) => Math.sin((2 * Math.PI * time) / length)
  return Float64Array.from({ length: visitors }, () => {
    for (;;) {
      const progress = random.next()
      const time = now - Math.ceil((1 - progress) * days * dayMs)
      const swell = (0.88 + 0.12 * wave(time, 7 * dayMs)) * (0.7 - 0.3 * wave(time, dayMs))
      if (random.chance((0.4 + 0.6 * progress) * swell)) return time
    }
  }).sort()
}

/** Visitors of the live funnels, oldest first, and then what their ads cost. */
export function createTraffic(plan: Plan) {
  const { now, days, settings } = plan
  const random = createRandom(plan.seed)
  const start = now - days * dayMs
  const [firstDate = '', today = ''] = [start, now].map((time) => dateIn(settings.time_zone, new Date(time)))
  const calendar = calendarOf(settings.time_zone, firstDate, today)
  const homeRegion = plan.funnels[0]?.sale.regionCode
  const funnels = plan.funnels.map((funnel, place) => ({
    ...funnel,
    weight:
      place === 0
        ? Math.max(1, plan.funnels.length - 1)
        : (funnel.sale.regionCode === homeRegion ? 0.3 : 1.8) + traitOf(funnel.funnelId) / 2,
    markets: marketsOf(plan, funnel),
    landings: ['', ...(funnel.quiz.landings ?? []).map(({ id }) => id)],
    walk: quizWalker(funnel.quiz),
  }))
  const clicks = new Map<Ad, Map<number, number>>()

  function visit(id: number, startedAt: number): Journey {
    const funnel = weighted(random, funnels, byWeight)
    const market = weighted(random, funnel.markets, byWeight)
    const { device, appeal } = weighted(random, devices, byWeight)
    const landing = weighted(random, funnel.landings, () => 1)
    const origin = weighted(random, ads, byWeight)
    const { source, campaign, adset, ad, quality } = origin
    const day = calendar.dayOf(startedAt)
    const daily = entryOf(clicks, origin, () => new Map<number, number>())
    daily.set(day, (daily.get(day) ?? 0) + 1)

    const running =
      funnel === funnels[0]
        ? experimentEffects.filter(({ since }) => startedAt >= start + since * (now - start))
        : []
    const drawn = running.map((effect) => ({ ...effect, arm: random.chance(0.5) ? 'b' : 'a' }))
    const lift = drawn.reduce((product, each) => product * (each.arm === 'b' ? each.lift : 1), 1)
    const { intent, seconds, ...walk } = funnel.walk(
      random,
      Math.sqrt(quality) * (0.9 + 0.2 * traitOf(landing)),
    )
    const opensCheckout = walk.stage === stages.paywall && random.chance(chances.checkout * intent * quality)
    const paidAt = Math.min(now, startedAt + Math.round(seconds + 90) * 1000)
    const pays = opensCheckout && random.chance(chances.payment * appeal * market.appeal * lift)
    const { funnelId, version } = funnel
    const { region, language } = market
    return {
      ...walk,
      id,
      visitor: drawn.length > 0 ? id : 0,
      startedAt,
      labels: { funnel: funnelId, version, landing, region, language, device, source, campaign, adset, ad },
      armVersion: version,
      stage: opensCheckout ? stages.checkout : walk.stage,
      arms: drawn.map(({ key, arm }) => [key, arm, 'a:50,b:50']),
      purchases: pays ? [{ order: id, ...buy(random, funnel.sale, market, paidAt, now) }] : [],
    }
  }

  return {
    *journeys(): Generator<Journey> {
      for (const [index, time] of arrivals(random, plan).entries()) yield visit(index + 1, time)
    },
    spend(): SpendLine[] {
      const currency = dollarsOf(settings.currency) ? settings.currency : 'USD'
      const perDollar = 10 ** decimalsOf(currency) / (dollarsOf(currency) ?? 1)
      const paid = [...clicks].filter(([{ cost }]) => cost > 0)
      return paid.flatMap(([{ source, campaign, adset, ad, cost }, daily]) =>
        [...daily].map(([day, count]): SpendLine => ({
          date: calendar.dates[day] ?? '',
          source,
          campaign: [campaign, ''],
          adset: [adset, ''],
          ad: [ad, ''],
          currency,
          amount: Math.round(count * cost * (0.8 + 0.4 * random.next()) * perDollar),
        })),
      )
    },
  }
}
