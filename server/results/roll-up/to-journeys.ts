import { hash } from 'node:crypto'
import { baseVersion } from '#core/experiments/arm-version.ts'
import { dimensions, type Dimension } from '#core/results/dimensions.ts'
import { longestStepTenths, stages, type Journey, type Payment, type Purchase } from '../blocks/journey.ts'
import type { OrderFacts, VisitFacts } from './read-facts.ts'

const hashOf = (text: string) => hash('sha256', text, 'buffer').readUIntBE(0, 6)
const tenthsIn = (ms: number) => (ms > 0 ? Math.min(Math.max(Math.round(ms / 100), 1), longestStepTenths) : 0)

function labelsOf(facts: Partial<Record<Dimension, string | null>>): Journey['labels'] {
  const labels = Object.fromEntries(dimensions.map((name) => [name, facts[name] ?? ''])) as Journey['labels']
  return { ...labels, version: baseVersion(labels.version) }
}

export function journeyOfVisit(visit: VisitFacts): Journey {
  const exposures = visit.exposures ?? []
  const steps = Object.entries(visit.steps)
  const arms = Object.entries(visit.arms)
  const person = exposures.find(({ carriedFrom }) => carriedFrom)?.carriedFrom ?? visit.visitorId
  return {
    id: visit.id,
    visitor: arms.length > 0 ? hashOf(person) : 0,
    startedAt: visit.startedAt,
    labels: labelsOf(visit),
    armVersion: visit.version ?? '',
    stage: visit.stage,
    steps: steps.map(([step, { ms }]) => [step, tenthsIn(ms)]),
    moves: steps.flatMap(([step, { from }]) => from.map((each): [string, string] => [each, step])),
    lastStep: visit.lastStep ?? '',
    // Ticking nothing is an answer too.
    answers: Object.entries(visit.answers).flatMap(([step, values]) =>
      [...new Set(values.length > 0 ? values : [''])].map((value): [string, string] => [step, value]),
    ),
    arms: arms.map(([experiment, arm]) => [
      experiment,
      arm,
      exposures.find((each) => each.experiment === experiment)?.split ?? '',
    ]),
    purchases: [],
  }
}

/** An erasure takes the visitor's exposures away, and must not make the weights of their arms unknown. */
export function withWhatWasKnown(journey: Journey, earlier: Journey | undefined): Journey {
  const earlierSplit = (experiment: string) => earlier?.arms.find(([key]) => key === experiment)?.[2] ?? ''
  return {
    ...journey,
    arms: journey.arms.map(([experiment, arm, split]) => [
      experiment,
      arm,
      split || earlierSplit(experiment),
    ]),
    purchases: earlier?.purchases ?? [],
  }
}

/** Stands in for a visit that is not known, or not yet. */
export const journeyOfOrder = (order: OrderFacts): Journey => ({
  id: order.origin?.visitId ?? order.sequence,
  visitor: hashOf(order.accountId),
  startedAt: order.paidAt,
  labels: labelsOf({ ...order, ...order.origin }),
  armVersion: order.version,
  stage: stages.checkout,
  steps: [],
  moves: [],
  lastStep: '',
  answers: [],
  arms: Object.entries(order.origin?.arms ?? {}).map(([experiment, arm]) => [experiment, arm, '']),
  purchases: [],
})

function paymentsOf({ kind: orderKind, currency, paidAt, movements }: OrderFacts): Payment[] {
  const kind = orderKind === 'subscription' || orderKind === 'renewal' ? orderKind : 'offer'
  // A free trial moves no money.
  return (movements ?? [{ at: paidAt, amount: 0, revenue: 0, isSale: true }]).map(({ isSale, ...moved }) => ({
    ...moved,
    kind: isSale ? kind : 'refund',
    currency,
  }))
}

/** A buyer has one subscription at a time, so each offer and renewal belongs to the latest before it. */
export function purchasesIn(orders: OrderFacts[]): { first: OrderFacts; purchase: Purchase }[] {
  const found = []
  const latest = new Map<string, Purchase>()
  for (const order of orders) {
    const buyer = `${order.mode} ${order.accountId}`
    if (order.kind === 'subscription') {
      const at = order.startedAt ?? order.paidAt
      const purchase: Purchase = { order: order.sequence, at, keptUntil: order.keptUntil ?? at, payments: [] }
      latest.set(buyer, purchase)
      found.push({ first: order, purchase })
    }
    latest.get(buyer)?.payments.push(...paymentsOf(order))
  }
  return found
}
