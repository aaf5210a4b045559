import type { SpendList, SpendReport } from '#core/api/results-figures.ts'
import { resultLimits } from '#core/api/results-routes.ts'
import { compareText } from '#core/content/raw.ts'
import { formatMoney } from '#core/money.ts'
import { FileFault } from '../../translations/files/file.ts'
import type { Packed } from '../blocks/block.ts'
import type { Host } from '../host.ts'
import { daysFrom } from '../reports/calendar.ts'
import { addTo, amountsIn, type Purse } from '../reports/exchange.ts'
import type { Reports } from '../reports/reports.ts'
import { entryOf, type Query } from '../reports/selection.ts'
import type { Dataset } from '../tables.ts'
import type { SpendFile, SpendOptions } from './read-table.ts'
import {
  matchKey,
  namesOf,
  packSpend,
  spendBlockNumberOf,
  unpackSpend,
  type SpendLine,
} from './spend-block.ts'

/** A month's block as it should become, and the revision that this was worked out from. */
export interface SpendWrite {
  number: number
  packed: Packed
  replaces: number | undefined
}

const mostCampaignsListed = 100

function totalOf(lines: SpendLine[]) {
  const purse: Purse = new Map()
  for (const { currency, amount } of lines) addTo(purse, currency, amount)
  return amountsIn(purse)
}

async function* storedMonths(host: Host, dataset: Dataset, from = '2000-01-01', to = '2200-01-01') {
  for (const { kind, number } of await host.listBlocks(dataset, new Date(from), new Date(to))) {
    const [stored] = kind === 'spend' ? await host.readBlocks({ dataset, kind }, [number]) : []
    if (stored) yield { number, revision: stored.revision, lines: unpackSpend(stored.bytes).lines }
  }
}

export async function listSpend(host: Host, dataset: Dataset): Promise<SpendList> {
  const networks = new Map<string, { from: string; to: string; purse: Purse }>()
  for await (const { lines } of storedMonths(host, dataset)) {
    for (const { source, date, currency, amount } of lines) {
      const network = entryOf(networks, source, () => ({ from: date, to: date, purse: new Map() }))
      if (date < network.from) network.from = date
      if (date > network.to) network.to = date
      addTo(network.purse, currency, amount)
    }
  }
  return [...networks]
    .toSorted(([a], [b]) => compareText(a, b))
    .map(([network, { from, to, purse }]) => ({ network, from, to, total: amountsIn(purse) }))
}

type Span = Pick<SpendFile, 'network' | 'from' | 'to' | 'lines'>

/** Among the network's spend on these days, `lines` take the place of those that `isReplaced` picks. */
async function planChange(
  host: Host,
  dataset: Dataset,
  span: Span,
  isReplaced: (line: SpendLine) => boolean,
) {
  const added = Map.groupBy(span.lines, ({ date }) => spendBlockNumberOf(date))
  const writes: SpendWrite[] = []
  const replaced: SpendLine[] = []
  const beside: SpendLine[] = []
  for await (const { number, revision, lines } of storedMonths(host, dataset, span.from, span.to)) {
    const kept = lines.filter((line) => {
      if (line.source !== span.network || line.date < span.from || line.date > span.to) return true
      const goes = isReplaced(line)
      ;(goes ? replaced : beside).push(line)
      return !goes
    })
    writes.push({
      number,
      packed: packSpend(number, kept.concat(added.get(number) ?? [])),
      replaces: revision,
    })
    added.delete(number)
  }
  for (const [number, lines] of added)
    writes.push({ number, packed: packSpend(number, lines), replaces: undefined })
  return { writes, replaced, beside }
}

export async function planRemoval(host: Host, dataset: Dataset, network: string, from: string, to: string) {
  return (await planChange(host, dataset, { network, from, to, lines: [] }, () => true)).writes
}

/** By id where both sides have one, since a campaign can be renamed and two can share a name. */
function isCampaignOf({ campaigns }: SpendFile): (line: SpendLine) => boolean {
  const ids = new Set(campaigns.map(([, id]) => id))
  const names = new Set(campaigns.map(([name]) => matchKey(name)))
  const namesWithoutId = new Set(campaigns.filter(([, id]) => !id).map(([name]) => matchKey(name)))
  return ({ campaign: [name, id] }) =>
    id ? ids.has(id) || namesWithoutId.has(matchKey(name)) : names.has(matchKey(name))
}

async function campaignsOf(reports: Reports, query: Query, { network, from, to, lines }: SpendFile) {
  const filter = { source: [network] }
  const { rows } = await reports.breakdown(
    { ...query, from, to, filter },
    'campaign',
    resultLimits.exportedRows,
  )
  const visitors = new Map<string, number>()
  for (const row of rows) addTo(visitors, matchKey(row.key ?? ''), row.visitors)
  return [...Map.groupBy(lines, (line) => namesOf(line, 'campaign')[0] ?? '')]
    .map(([name, own]) => {
      const labels = new Set([...new Set(own.flatMap((line) => namesOf(line, 'campaign')))].map(matchKey))
      const count = [...labels].reduce((sum, label) => sum + (visitors.get(label) ?? 0), 0)
      return { name, spend: totalOf(own), visitors: count }
    })
    .toSorted((a, b) => (b.spend[0]?.amount ?? 0) - (a.spend[0]?.amount ?? 0))
}

/** A fault comes back as its message, since an error's class does not cross between threads. */
export async function planImport(
  host: Host,
  reports: Reports,
  query: Query,
  bytes: Uint8Array,
  options: SpendOptions,
) {
  const { readSpendFile } = await import('./read-file.ts')
  const file = await readSpendFile(bytes, options).catch((error: unknown) =>
    error instanceof FileFault ? error.message : Promise.reject(error),
  )
  if (typeof file === 'string') return file
  const { network, from, to, rows, lines, notes } = file
  if (daysFrom(from, to) >= resultLimits.days)
    return `The report runs from ${from} to ${to}, and the limit is ${resultLimits.days} days.`
  const { writes, replaced, beside } = await planChange(host, query.dataset, file, isCampaignOf(file))
  const campaigns = await campaignsOf(reports, query, file)
  const unvisited = campaigns.filter(({ visitors }) => visitors === 0).length
  const kept = totalOf(beside).map(({ amount, currency }) => formatMoney(amount, currency, 'en'))
  if (kept.length > 0)
    notes.push(
      `The ${kept.join(' and ')} that other campaigns spent on these days stays. If one was renamed, remove these days first.`,
    )
  if (unvisited > 0)
    notes.push(
      `No visitor came from ${unvisited} of its ${campaigns.length} campaigns. Links need the campaign’s name or id in utm_campaign.`,
    )
  const report: Omit<SpendReport, 'imported'> = {
    network,
    from,
    to,
    rows,
    notes,
    total: totalOf(lines),
    replaced: totalOf(replaced),
    campaigns: campaigns.slice(0, mostCampaignsListed),
  }
  return { report, writes }
}
