import type { Picks } from './arm-version.ts'
import type { RunningExperiment } from './model.ts'

/** A test of whole funnels changes nothing inside one. */
const waysOf = ({ kind, arms }: RunningExperiment) => (kind === 'funnel' ? 1 : arms.length)

export const countCombinations = (experiments: RunningExperiment[]): number =>
  experiments.reduce((count, experiment) => count * waysOf(experiment), 1)

const changesIn = (picks: number[]) => picks.filter(Boolean).length

/** Every way that a visitor can get the funnel other than as it is, single arms first. */
export const combinationsOf = (experiments: RunningExperiment[]): number[][] =>
  experiments
    .reduce<number[][]>(
      (all, experiment) =>
        all.flatMap((picks) => Array.from({ length: waysOf(experiment) }, (_, pick) => [...picks, pick])),
      [[]],
    )
    .slice(1)
    .toSorted((a, b) => changesIn(a) - changesIn(b))

/** What a version keeps a combination's parts under. Someone outside an experiment sees its first arm. */
export const combinationKey = (experiments: RunningExperiment[], picks: Picks): string =>
  experiments.map(({ kind }, index) => (kind === 'funnel' ? 0 : (picks[index] ?? 0))).join('')

export const fitsExperiments = (experiments: RunningExperiment[], picks: Picks): boolean =>
  picks.length === 0 ||
  (picks.length === experiments.length &&
    experiments.every(({ arms }, index) => (picks[index] ?? 0) < arms.length))
