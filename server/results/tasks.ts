import { unpackBlock } from './blocks/block.ts'
import { createBlockCache } from './blocks/cache.ts'
import { tableAsCsv, type TableRequest } from './export/tables.ts'
import type { Host } from './host.ts'
import { startOfDate, addDaysTo } from './reports/calendar.ts'
import { createReports } from './reports/reports.ts'
import { select, type Query } from './reports/selection.ts'
import { applyFacts, type Facts } from './roll-up/apply-facts.ts'
import { fillBlocks } from './simulated/fill-blocks.ts'
import type { Plan } from './simulated/plan.ts'
import { listSpend, planImport, planRemoval } from './spend/change-spend.ts'
import type { SpendOptions } from './spend/read-table.ts'
import { unpackSpend } from './spend/spend-block.ts'
import type { Dataset } from './tables.ts'

/** docs/results.md states these. */
const cachedMegabytes = { visits: 256, spend: 64 }

/** The API's answer as bytes, so that the serving thread has nothing to copy or write out. */
const asAnswer =
  <Given extends unknown[]>(report: (...given: Given) => Promise<unknown>) =>
  async (...given: Given) =>
    new TextEncoder().encode(JSON.stringify({ data: await report(...given) }))

/** All the work on results that takes processor time. It runs in a worker thread. */
export function createTasks(host: Host) {
  const streamBlocks = createBlockCache(cachedMegabytes.visits, unpackBlock, host.readBlocks)
  const streamSpend = createBlockCache(cachedMegabytes.spend, unpackSpend, host.readBlocks)

  async function selectionOf(query: Query) {
    const { dataset, timeZone, from, to } = query
    const midnightOf = (date: string) => new Date(startOfDate(timeZone, date))
    const listed = await host.listBlocks(dataset, midnightOf(from), midnightOf(addDaysTo(to, 1)))
    return select(query, {
      async *blocks() {
        yield* streamBlocks(dataset, 'visits', listed)
        yield* streamBlocks(dataset, 'orders', listed)
      },
      async *spend() {
        for await (const { lines } of streamSpend(dataset, 'spend', listed)) yield lines
      },
    })
  }
  const reports = createReports(selectionOf, host.readOutlines)

  return {
    applyFacts: (facts: Facts) => applyFacts(host, facts),
    values: asAnswer(reports.values),
    breakdown: asAnswer(reports.breakdown),
    steps: asAnswer(reports.steps),
    answers: asAnswer(reports.answers),
    cohorts: asAnswer(reports.cohorts),
    experiments: asAnswer(reports.experiments),
    /** Reads the latest blocks ahead of the first report, as far as they leave room in the cache. */
    async warmUp(dataset: Dataset) {
      const listed = await host.listBlocks(dataset, new Date(0), new Date('2200-01-01'))
      let room = 0.75 * cachedMegabytes.visits * 2 ** 20
      for await (const { memory } of streamBlocks(dataset, 'visits', listed.toReversed()))
        if ((room -= memory) < 0) break
    },
    csv: (query: Query, request: TableRequest) => tableAsCsv(reports, query, request),
    listSpend: (dataset: Dataset) => listSpend(host, dataset),
    planImport: (query: Query, bytes: Uint8Array, options: SpendOptions) =>
      planImport(host, reports, query, bytes, options),
    planRemoval: (dataset: Dataset, network: string, from: string, to: string) =>
      planRemoval(host, dataset, network, from, to),
    simulate: (plan: Plan, revision: number) => fillBlocks(host, plan, revision),
  }
}

export type Tasks = ReturnType<typeof createTasks>
