import type { Outline, OutlinedStep } from '../outlines.ts'
import type { Selection } from './selection.ts'
import { commonestFirst, countWords, type Counts } from './values.ts'

export type ReadOutlines = (funnel: string, versions: string[]) => Promise<Outline[]>

/** Visits on rarer versions still count, on the steps that these have. */
const mostVersions = 60

/** A step that the first outline lacks goes after the step that it follows in its own. */
function mergedSteps(outlines: Outline[]): OutlinedStep[] {
  const merged: OutlinedStep[] = []
  for (const { steps } of outlines) {
    let next = 0
    for (const step of steps) {
      const at = merged.findIndex(({ id }) => id === step.id)
      const known = merged[at]
      if (!known) merged.splice(next, 0, { ...step })
      else {
        const isNew = (option: { value: string }) =>
          !known.options.some(({ value }) => value === option.value)
        known.options = [...known.options, ...step.options.filter(isNew)]
      }
      next = (known ? at : next) + 1
    }
  }
  return merged
}

/** The steps of all the versions that the chosen visits were on. */
export async function shapeOf(selection: Selection, funnel: string, readOutlines: ReadOutlines) {
  const counts: Counts = new Map()
  for await (const block of selection.blocks())
    countWords(counts, block, 'armVersion', selection.rowsIn(block))
  const versions = commonestFirst(counts)
    .slice(0, mostVersions)
    .map(([version]) => version)
  const isOfOneVersion = selection.filters.some(({ dimension }) => dimension === 'version')
  const outlines = (await readOutlines(funnel, versions.filter(Boolean))).filter(
    ({ version }) => !isOfOneVersion || counts.has(version),
  )
  return {
    outlines,
    steps: mergedSteps(outlines),
    isHealthRelated: outlines.some(({ isHealthRelated }) => isHealthRelated),
  }
}

export type FunnelShape = Awaited<ReturnType<typeof shapeOf>>
