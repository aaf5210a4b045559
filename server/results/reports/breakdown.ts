import type { Breakdown } from '#core/api/results-figures.ts'
import type { BreakdownBy } from '#core/api/results-routes.ts'
import { compareText } from '#core/content/raw.ts'
import { adDimensions, type AdDimension } from '#core/results/dimensions.ts'
import { matchKey, namesOf, type SpendLine } from '../spend/spend-block.ts'
import { firstDayOf } from './calendar.ts'
import { addTo } from './exchange.ts'
import { entryOf, isPeriod, type Selection } from './selection.ts'
import { Tally } from './tally.ts'

const isOfAds = (name: string): name is AdDimension => adDimensions.some((each) => each === name)

const mostVisitedFirst = (tallies: Map<string, Tally>) =>
  [...tallies].toSorted(([a, first], [b, second]) => second.visitors - first.visitors || compareText(a, b))

/** Spend joins the row of the visitors who carry its name or id, and otherwise gets a row of its own. */
async function addSpend(selection: Selection, by: BreakdownBy, tallies: Map<string, Tally>): Promise<void> {
  const { query, filters } = selection
  const matchKeys = new Map<string, string>()
  const keyOf = (name: string) => entryOf(matchKeys, name, () => matchKey(name))
  const tests = filters.flatMap(({ dimension, values }) => {
    if (!isOfAds(dimension)) return []
    const wanted = new Set([...values].map(matchKey))
    return (line: SpendLine) => {
      const names = namesOf(line, dimension)
      return names.length > 0 ? names.some((name) => wanted.has(keyOf(name))) : wanted.has('')
    }
  })
  const labels = new Map(
    mostVisitedFirst(tallies)
      .toReversed()
      .map(([label]) => [matchKey(label), label]),
  )
  const periods = new Map<string, string>()
  function labelOf(line: SpendLine): string {
    if (isPeriod(by)) return entryOf(periods, line.date, () => firstDayOf(by, line.date))
    const names = isOfAds(by) ? namesOf(line, by) : []
    const known = names.find((name) => labels.has(keyOf(name)))
    return (known && labels.get(keyOf(known))) ?? names[0] ?? ''
  }
  for await (const lines of selection.spend()) {
    for (const line of lines) {
      if (line.date < query.from || line.date > query.to || !tests.every((test) => test(line))) continue
      addTo(entryOf(tallies, labelOf(line), () => new Tally()).spend, line.currency, line.amount)
    }
  }
}

export async function breakdownOf(selection: Selection, by: BreakdownBy, limit: number): Promise<Breakdown> {
  const { calendar, exchange, filters } = selection
  const tallies = new Map<string, Tally>()
  const tallyOf = (key: string) => entryOf(tallies, key, () => new Tally())
  if (isPeriod(by)) for (const date of calendar.dates) tallyOf(firstDayOf(by, date))
  const unattributed = new Tally()
  const grouper = selection.grouper(by, tallyOf)
  for await (const block of selection.blocks()) {
    const tallyAt = grouper(block)
    const origin = block.columns[isOfAds(by) ? by : 'source']
    for (const row of selection.rowsIn(block)) {
      tallyAt(row).addVisit(block, row)
      if (origin[row] === 0) unattributed.addVisit(block, row)
    }
  }

  const isFilteredByAds = filters.every(({ dimension }) => isOfAds(dimension))
  const canSplitSpend = isFilteredByAds && (isPeriod(by) || isOfAds(by))
  // By region, say, no row has spend, and yet their total does.
  const unsplit = new Map<string, Tally>()
  if (isFilteredByAds) await addSpend(selection, by, canSplitSpend ? tallies : unsplit)

  const sorted = isPeriod(by) ? [...tallies] : mostVisitedFirst(tallies)
  const rest = isPeriod(by) ? [] : sorted.splice(limit).map(([, tally]) => tally)
  return {
    total: Tally.sum([...tallies.values(), ...unsplit.values()]).figures(exchange),
    rows: sorted.map(([key, tally]) => ({ key: key || null, ...tally.figures(exchange) })),
    others: rest.length > 0 ? { count: rest.length, ...Tally.sum(rest).figures(exchange) } : null,
    unattributed: unattributed.figures(exchange),
    can_split_spend: canSplitSpend,
    basis: selection.basis(),
  }
}
