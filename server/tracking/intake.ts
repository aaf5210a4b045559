import type { RouteInput, RouteOutput } from '#core/api/contract.ts'
import { ApiError } from '#core/api/errors.ts'
import type { SentEvent } from '#core/api/tracking-routes.ts'
import type { Visit } from '#core/api/visit.ts'
import type { AppContext } from '../context.ts'
import type { RequestFacts } from '../http/handle.ts'
import { isFromBot } from './caller.ts'
import { changeVisit } from './change-visit.ts'
import { beforeConsent, cleanProperties, isStepEvent } from './clean-event.ts'
import { queueAdEvents } from './conversions/queue.ts'
import { foldEvents, type KeptEvent } from './fold-events.ts'
import { funnelOf, sightingOf } from './sighting.ts'
import { stepFactsOf } from './step-facts.ts'
import type { Sighting } from './visit-state.ts'

type Batch = RouteInput<'POST /events'>
type Outcome = RouteOutput<'POST /events'>

/** An event that claims to be older is dated so. */
const oldestMs = 24 * 3_600_000
const awaitsConsent = 'A health funnel stores no answer or conditional step before consent.'

/** Stores the events that are new, and takes them into their visit. */
export async function takeEvents(context: AppContext, sighting: Sighting, events: KeptEvent[]) {
  const { quiz } = sighting.funnel
  const { isHealthRelated } = quiz.common
  const facts = stepFactsOf(quiz)
  const now = context.clock.now()
  let kept: KeptEvent[] = []
  let withheld: KeptEvent[] = []
  const visit = await changeVisit(context, sighting, {
    eventIds: events.flatMap(({ id }) => id ?? []),
    isStart: (storedIds) => events.some(({ id = '', name }) => name === 'funnel_start' && !storedIds.has(id)),
    apply(before, storedIds) {
      const mayKnowAnswers = !isHealthRelated || (before.answersUntil !== null && before.answersUntil > now)
      kept = []
      withheld = []
      for (const event of events) {
        if (event.id !== undefined && storedIds.has(event.id)) continue
        if (event.id !== undefined) storedIds.add(event.id)
        const isFree = mayKnowAnswers || !isStepEvent(event.name ?? '')
        const properties = isFree ? event.properties : beforeConsent(event.properties, facts)
        if (properties) kept.push({ ...event, properties })
        else withheld.push(event)
      }
      const lastSeenAt = kept.length > 0 ? now : before.lastSeenAt
      return { visit: foldEvents({ ...before, lastSeenAt }, kept, { facts, isHealthRelated }), events: kept }
    },
  })
  await queueAdEvents(context, visit, sighting.funnel, kept)
  return { kept, withheld }
}

function timeOf({ at }: SentEvent, { sent_at, events }: Batch, now: Date): Date {
  const sentAt = sent_at ?? Math.max(...events.map((event) => event.at ?? 0))
  const age = at === undefined ? 0 : Math.min(Math.max(sentAt - at, 0), oldestMs)
  return new Date(now.getTime() - age)
}

async function knownFunnel(context: AppContext, visit: Visit) {
  const funnel = await funnelOf(context, visit)
  if (!funnel) throw new ApiError('validationFailed', 'visit.version is not a version of that funnel.')
  return funnel
}

export async function takeBatch(request: RequestFacts, batch: Batch): Promise<Outcome> {
  const { context } = request
  if (isFromBot(request)) {
    return {
      stored: 0,
      dropped: batch.events.map(({ id }) => ({ id, reason: 'The user agent is a bot’s.' })),
    }
  }
  const funnel = await knownFunnel(context, batch.visit)
  const now = context.clock.now()
  const dropped: Outcome['dropped'] = []
  const events: KeptEvent[] = []
  for (const event of batch.events) {
    const { id, name } = event
    const properties = cleanProperties(event, stepFactsOf(funnel.quiz))
    if (typeof properties === 'string') dropped.push({ id, reason: properties })
    else {
      // One to an order, however often a page reports it.
      const ownId = properties.order_id ? `${name}-${properties.order_id}` : id
      events.push({ id: ownId, name, happenedAt: timeOf(event, batch, now), properties })
    }
  }
  if (events.length === 0) return { stored: 0, dropped }
  const sighting = await sightingOf(request, batch.visit, funnel, batch.attribution)
  const { kept, withheld } = await takeEvents(context, { ...sighting, isFromPage: true }, events)
  return {
    stored: kept.length,
    dropped: [...dropped, ...withheld.map(({ id = '' }) => ({ id, reason: awaitsConsent }))],
  }
}
