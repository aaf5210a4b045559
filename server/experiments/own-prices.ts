import { ApiError } from '#core/api/errors.ts'
import { armVersionId, parseVersionId } from '#core/experiments/arm-version.ts'
import type { Arms, RunningExperiment } from '#core/experiments/model.ts'
import type { AppContext } from '../context.ts'
import { armsOf, claimsIn, type VisitFacts } from './arms-of.ts'
import { exposedArms } from './exposures.ts'

/** A visitor's stored arms, and the prices that they are sure to be drawn for wherever they came from. */
async function dueArms(
  context: AppContext,
  experiments: RunningExperiment[],
  id: string,
  country: string | undefined,
) {
  const open = experiments.filter(
    ({ kind, key }) => kind === 'prices' && !context.experiments.isDecidedElsewhere(key),
  )
  const drawn = await context.experiments.draw(open, { id, country })
  return { ...drawn, ...(await exposedArms(context, id, experiments)) }
}

/**
 * The arms of a visit that is shown prices or orders. Refuses a version with another arm's prices, in the words
 * that make the site ask for the visitor's own.
 */
export async function armsForSale(context: AppContext, facts: VisitFacts): Promise<Arms> {
  const { visit, country } = facts
  const arms = await armsOf(context, facts)
  for (const { experiment, arm } of await claimsIn(context, visit.version)) {
    if (experiment.kind !== 'prices') continue
    const usual = experiment.arms[0]?.key
    const due = (arm ? arms : await dueArms(context, [experiment], visit.visitor_id, country))[experiment.key]
    // An arm that has been taken out leaves its visitors the usual prices.
    const own = experiment.arms.find(({ key }) => key === due)?.key ?? usual
    if (own !== (arm ?? usual))
      throw new ApiError(
        'validationFailed',
        'visit.version has expired: it holds prices that are being tested on other visitors, so load this visitor’s own.',
      )
  }
  return arms
}

/** The live version for someone who has to leave theirs. They keep their arms, and join no test of steps behind them. */
export async function ownVersion(
  context: AppContext,
  base: string,
  { visit, country }: VisitFacts,
): Promise<string> {
  const experiments = await context.content.experimentsAt(base)
  const due = await dueArms(context, experiments, visit.visitor_id, country)
  const picks = experiments.map(({ key, arms }) => arms.findIndex((arm) => arm.key === due[key]))
  const isKnown = await context.content.funnelAt(visit.version, visit.language)
  return armVersionId({
    base,
    picks: picks.map((pick) => (pick < 0 ? undefined : pick)),
    via: isKnown && parseVersionId(visit.version)?.via,
  })
}
