import type { BreakdownBy } from '#core/api/results-routes.ts'
import { answersOf } from './answers.ts'
import { breakdownOf } from './breakdown.ts'
import { cohortsOf, type Age } from './cohorts.ts'
import { experimentsOf, type KnownExperiment } from './experiments.ts'
import { shapeOf, type ReadOutlines } from './funnel-shape.ts'
import type { Query, Selection } from './selection.ts'
import { stepsOf } from './steps.ts'
import { valuesOf } from './values.ts'

export function createReports(selectionOf: (query: Query) => Promise<Selection>, readOutlines: ReadOutlines) {
  async function ofFunnel(query: Query, funnel: string) {
    const selection = await selectionOf({ ...query, filter: { ...query.filter, funnel: [funnel] } })
    return [selection, await shapeOf(selection, funnel, readOutlines)] as const
  }
  return {
    values: async (query: Query) => valuesOf(await selectionOf(query)),
    breakdown: async (query: Query, by: BreakdownBy, limit: number) =>
      breakdownOf(await selectionOf(query), by, limit),
    steps: async (query: Query, funnel: string) => stepsOf(...(await ofFunnel(query, funnel))),
    answers: async (query: Query, funnel: string) => answersOf(...(await ofFunnel(query, funnel))),
    cohorts: async (query: Query, by: BreakdownBy, age: Age) => cohortsOf(await selectionOf(query), by, age),
    experiments: async (query: Query, known: KnownExperiment[]) =>
      experimentsOf(await selectionOf(query), known),
  }
}

export type Reports = ReturnType<typeof createReports>
