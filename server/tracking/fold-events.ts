import type { ReadProperties } from './clean-event.ts'
import type { StepFacts } from './step-facts.ts'
import type { VisitRow } from './tables.ts'

export interface KeptEvent {
  id: string | undefined
  name: string | undefined
  happenedAt: Date
  properties: ReadProperties
}

const milestones = new Map<string | undefined, 'emailAt' | 'completedAt' | 'paywallAt' | 'checkoutAt'>([
  ['email_submit', 'emailAt'],
  ['quiz_complete', 'completedAt'],
  ['paywall_view', 'paywallAt'],
  ['checkout_view', 'checkoutAt'],
])

export type Journey = Pick<
  VisitRow,
  | 'emailAt'
  | 'completedAt'
  | 'paywallAt'
  | 'checkoutAt'
  | 'steps'
  | 'lastStep'
  | 'lastStepAt'
  | 'answers'
  | 'revealingSteps'
>

/** A visit after these events, none of which it has had before. They may be older than ones that it has had. */
export function foldEvents<Visit extends Journey>(
  before: Visit,
  events: KeptEvent[],
  { facts, isHealthRelated }: { facts: Map<string, StepFacts>; isHealthRelated: boolean },
): Visit {
  const visit = { ...before }
  const steps = new Map(Object.entries(before.steps))
  const answers = new Map(Object.entries(before.answers))
  const seen = (id: string) => steps.get(id) ?? { from: [], ms: 0 }
  const positionOf = (id: string) => facts.get(id)?.position ?? 0
  const isRevealing = (id: string) => isHealthRelated && Boolean(facts.get(id)?.isConditional)

  function enter(step: string, previous: string | undefined): void {
    let { from } = seen(step)
    if (previous !== undefined && positionOf(previous) < positionOf(step) && !from.includes(previous)) {
      // Until consent, a hidden step's successor was reported as following the step before it.
      from = [...(isRevealing(previous) ? from.filter(isRevealing) : from), previous]
    }
    steps.set(step, { ...seen(step), from })
  }

  for (const { name, happenedAt, properties } of events) {
    const milestone = milestones.get(name)
    if (milestone) visit[milestone] ??= happenedAt
    const { step, previous, previous_ms = 0, values } = properties
    if ((name === 'step_view' || name === 'quiz_complete') && previous !== undefined) {
      steps.set(previous, { ...seen(previous), ms: seen(previous).ms + previous_ms })
    }
    if (name === 'step_answer' && step !== undefined && values) {
      steps.set(step, seen(step))
      answers.set(step, values)
    }
    if (name === 'step_view' && step !== undefined) {
      enter(step, previous)
      if (!visit.lastStepAt || happenedAt >= visit.lastStepAt) {
        visit.lastStep = step
        visit.lastStepAt = happenedAt
      }
    }
  }
  return {
    ...visit,
    steps: Object.fromEntries(steps),
    answers: Object.fromEntries(answers),
    revealingSteps: [...new Set([...before.revealingSteps, ...[...steps.keys()].filter(isRevealing)])],
  }
}
