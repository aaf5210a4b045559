// Each figure as docs/results.md defines it, counted the slow way from a plain list of visits. It shares no
// code with the reports.

const dateFormats = new Map()
export function dateOf(time, timeZone) {
  if (!dateFormats.has(timeZone)) dateFormats.set(timeZone, new Intl.DateTimeFormat('en-CA', { timeZone }))
  return dateFormats.get(timeZone).format(time)
}

function keyOf(visit, by, timeZone) {
  if (by in visit.labels) return visit.labels[by] || null
  return periodOf(dateOf(visit.startedAt, timeZone), by)
}

export function periodOf(date, by) {
  const day = new Date(date)
  if (by === 'month') day.setUTCDate(1)
  while (by === 'week' && day.getUTCDay() !== 1) day.setUTCDate(day.getUTCDate() - 1)
  return day.toISOString().slice(0, 10)
}

export const chosen = (visits, { from, to, time_zone, filter = {} }) =>
  visits.filter((visit) => {
    const date = dateOf(visit.startedAt, time_zone)
    const matches = Object.entries(filter).every(([name, values]) =>
      values.includes(visit.labels[name] || null),
    )
    return date >= from && date <= to && matches
  })

export const grouped = (visits, by, timeZone) => Map.groupBy(visits, (visit) => keyOf(visit, by, timeZone))

const sum = (numbers) => numbers.reduce((all, each) => all + each, 0)
const bought = (visit) => visit.purchases.length > 0
const paymentsOf = (visits) =>
  visits.flatMap(({ purchases }) => purchases.flatMap(({ payments }) => payments))
const near = (value) => ({
  asymmetricMatch: (actual) => Math.abs(actual - value) <= 1e-9 * Math.abs(value) + 1e-9,
  toString: () => `about ${value}`,
})

/** Reports in US dollars. */
export function truthAt(rates) {
  const cents = (currency, amount) =>
    amount * (currency === 'USD' ? 1 : rates[currency]) * (currency === 'JPY' ? 100 : 1)
  const inCents = (items, field) => sum(items.map((item) => cents(item.currency, item[field])))

  function money(items, field, per?) {
    const currencies = [...new Set(items.map(({ currency }) => currency))].sort((a, b) => a.localeCompare(b))
    const own = (code) => sum(items.filter(({ currency }) => currency === code).map((item) => item[field]))
    const total = inCents(items, field)
    const rounded = {
      asymmetricMatch: (actual) => Number.isInteger(actual) && Math.abs(actual - total) <= 0.500001,
    }
    return {
      amounts: currencies.map((currency) => ({ currency, amount: near(own(currency) / (per ?? 1)) })),
      total: { currency: 'USD', amount: per === undefined ? rounded : near(per && total / per) },
    }
  }

  function figures(visits, spend = []) {
    const payments = paymentsOf(visits)
    const buyers = visits.filter(bought).length
    const having = (kind) =>
      visits.filter((visit) => paymentsOf([visit]).some((each) => each.kind === kind)).length
    const reached = (stage) => visits.filter((visit) => visit.stage >= stage).length
    const refunds = payments
      .filter(({ kind }) => kind === 'refund')
      .map((each) => ({ ...each, amount: -each.amount }))
    return {
      visitors: visits.length,
      emails: reached(1),
      paywalls: reached(2),
      checkouts: reached(3),
      buyers,
      offer_buyers: having('offer'),
      refunded_buyers: having('refund'),
      renewals: payments.filter(({ kind }) => kind === 'renewal').length,
      sales: money(
        payments.filter(({ kind }) => kind !== 'refund'),
        'amount',
      ),
      refunds: money(refunds, 'amount'),
      revenue: money(payments, 'revenue'),
      revenue_per_visitor: money(payments, 'revenue', visits.length),
      revenue_per_buyer: money(payments, 'revenue', buyers),
      spend: spend.length > 0 ? money(spend, 'amount') : null,
      cost_per_buyer: spend.length > 0 && buyers > 0 ? money(spend, 'amount', buyers) : null,
      return_on_spend:
        spend.length > 0 ? near(inCents(payments, 'revenue') / inCents(spend, 'amount')) : null,
    }
  }

  function step(visits, id) {
    const viewers = visits.filter(({ steps }) => steps.some(([each]) => each === id))
    const left = viewers.filter(({ lastStep, stage }) => lastStep === id && stage < 2).length
    const times = viewers.map(({ steps }) => steps.find(([each]) => each === id)[1] / 10).filter(Boolean)
    times.sort((a, b) => a - b)
    const middle = (times.length - 1) / 2
    return {
      views: viewers.length,
      left,
      drop_off: viewers.length > 0 ? left / viewers.length : null,
      median_seconds:
        times.length > 0 ? near((times[Math.floor(middle)] + times[Math.ceil(middle)]) / 2) : null,
      buyers: viewers.filter(bought).length,
    }
  }

  function edges(visits) {
    const counts = {}
    for (const { steps, stage } of visits) {
      const path = [null, ...steps.map(([id]) => id), ...(stage >= 2 ? [null] : [])]
      for (let at = 1; at < path.length; at++) {
        const edge = `${path[at - 1]} > ${path[at]}`
        counts[edge] = (counts[edge] ?? 0) + 1
      }
    }
    return counts
  }

  function question(visits, id, values) {
    const respondents = visits.filter(({ answers }) => answers.some(([step]) => step === id))
    const options = values.map((value) => {
      const choosers = respondents.filter(({ answers }) =>
        answers.some((each) => each[0] === id && each[1] === value),
      )
      const buyers = choosers.filter(bought).length
      return {
        value,
        visitors: choosers.length,
        share: respondents.length > 0 ? choosers.length / respondents.length : null,
        buyers,
        conversion: choosers.length > 0 ? buyers / choosers.length : null,
        revenue_per_visitor: money(paymentsOf(choosers), 'revenue', choosers.length),
      }
    })
    return { respondents: respondents.length, buyers: respondents.filter(bought).length, options }
  }

  function aged(time, count, age) {
    const date = new Date(time)
    if (age === 'week') return time + count * 7 * 86_400_000
    const day = date.getUTCDate()
    date.setUTCMonth(date.getUTCMonth() + count)
    if (date.getUTCDate() !== day) date.setUTCDate(0)
    return date.getTime()
  }

  function cohort(visits, age, now) {
    const purchases = visits.flatMap((visit) => visit.purchases)
    const ages = []
    for (let count = 0; ; count++) {
      const old = purchases.filter(({ at }) => aged(at, count, age) <= now)
      if (old.length === 0) break
      const retained = old.filter(({ at, keptUntil }) => keptUntil > aged(at, count, age)).length
      const paid = old.flatMap(({ at, payments }) =>
        payments.filter((each) => each.at < aged(at, count + 1, age)),
      )
      ages.push({
        buyers: old.length,
        retained,
        retention: retained / old.length,
        lifetime_value: money(paid, 'revenue', old.length),
        is_complete: purchases.every(({ at }) => aged(at, count + 1, age) <= now),
      })
    }
    const { buyers, refunded_buyers, revenue } = figures(visits)
    return { buyers, refunded_buyers, revenue, ages }
  }

  function arm(visits, experiment, key) {
    const own = visits.filter(({ arms }) => arms.some((each) => each[0] === experiment && each[1] === key))
    const revenues = own.map((visit) => inCents(paymentsOf([visit]), 'revenue'))
    return {
      visitors: own.length,
      buyers: own.filter(bought).length,
      revenue_sum: near(sum(revenues)),
      revenue_sum_of_squares: near(sum(revenues.map((each) => each ** 2))),
    }
  }

  return { figures, step, edges, question, cohort, arm }
}
