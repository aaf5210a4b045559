import { and, between, desc, eq } from 'drizzle-orm'
import type { AppContext } from '../../context.ts'
import { askAbout } from '../attempts.ts'
import { balanceOf } from '../money-back/balance.ts'
import type { Movement, PaymentState } from '../providers/provider.ts'
import { askProvider } from '../providers/registry.ts'
import { findMentioned, readPayment } from '../records.ts'
import { type Attempt, attempts, ledgerEntries, refunds } from '../tables.ts'
import { minute } from '../waits.ts'
import { type Difference, differences } from './tables.ts'

const mostDifferencesListed = 200
/** A busy day's list is hundreds of pages. */
const longestListing = 10 * minute

export type Finding = Omit<Difference, 'id' | 'foundAt' | 'provider'>

export interface Span {
  provider: string
  from: Date
  to: Date
}

export interface Comparison {
  findings: Finding[]
  /** False when a look-up had no answer, so that a finding may yet clear up. */
  isComplete: boolean
}

type Booked = Movement & { attempt: Attempt }

async function bookedIn({ db, settings }: AppContext, { provider, from, to }: Span): Promise<Booked[]> {
  const { movementId, amount, currency } = ledgerEntries
  const inSpan = and(
    eq(ledgerEntries.book, 'provider'),
    eq(ledgerEntries.provider, provider),
    eq(ledgerEntries.mode, settings.mode),
    between(ledgerEntries.at, from, to),
  )
  const charged = await db
    .select({ attempt: attempts, amount, currency })
    .from(ledgerEntries)
    .innerJoin(attempts, eq(attempts.id, movementId))
    .where(inSpan)
    .orderBy(ledgerEntries.at)
  const refunded = await db
    .select({ attempt: attempts, amount: refunds.amount, currency, providerId: refunds.providerId })
    .from(ledgerEntries)
    .innerJoin(refunds, and(eq(refunds.id, movementId), eq(refunds.status, 'succeeded')))
    .innerJoin(attempts, eq(attempts.id, refunds.attemptId))
    .where(inSpan)
    .orderBy(ledgerEntries.at)
  return [
    ...charged.map((row) => ({ ...row, kind: 'charge' as const })),
    ...refunded.map((row) => ({ ...row, kind: 'refund' as const, providerId: row.providerId ?? undefined })),
  ].map((row) => ({
    ...row,
    payment: { attemptId: row.attempt.id, providerId: row.attempt.providerId ?? undefined },
  }))
}

/** One for each id that the payment goes by. */
const keysOf = ({ kind, payment, providerId, amount, currency }: Movement): string[] =>
  [payment.attemptId, payment.providerId].flatMap((id) =>
    id ? [[kind, id, kind === 'charge' ? '' : providerId, amount, currency].join(' ')] : [],
  )

function withoutTwinIn<Each extends Movement>(movements: Each[], others: Movement[]): Each[] {
  const known = new Set(others.flatMap(keysOf))
  return movements.filter((movement) => !keysOf(movement).some((key) => known.has(key)))
}

/** The ledger has one charge for an attempt, which would pass as the twin of them all. */
function repeatedCharges(movements: Movement[]): Movement[] {
  const charges = movements.filter(({ kind, payment }) => kind === 'charge' && payment.attemptId)
  return [...Map.groupBy(charges, ({ payment }) => payment.attemptId).values()].flatMap((same) =>
    same.slice(1),
  )
}

async function isInLedger({ db }: AppContext, attempt: Attempt, movement: Movement): Promise<boolean> {
  const { kind, providerId, amount, currency } = movement
  const balance = await balanceOf(db, await readPayment(db, attempt.id))
  if (kind === 'dispute') return balance.disputes.some((dispute) => dispute.providerId === providerId)
  if (balance.currency !== currency) return false
  if (kind === 'charge') return balance.taken === amount
  return balance.refunds.some(
    (each) => each.providerId === providerId && each.amount === amount && each.status !== 'open',
  )
}

function isAtProvider(
  state: PaymentState | undefined,
  { kind, providerId, amount, currency }: Movement,
): boolean {
  if (state?.status !== 'succeeded' || state.currency !== currency) return false
  if (kind === 'charge') return state.amount === amount
  return (state.refunds ?? []).some((each) => each.providerId === providerId && each.amount === amount)
}

const finding = (missingFrom: Finding['missingFrom'], movement: Movement, attempt?: Attempt): Finding => ({
  missingFrom,
  kind: movement.kind,
  attemptId: attempt?.id ?? null,
  reference: movement.providerId ?? movement.payment.providerId ?? movement.payment.attemptId ?? '',
  amount: movement.amount,
  currency: movement.currency,
})

/**
 * Compares a provider's list with the ledger, in both directions. The two sides date a movement differently,
 * so whatever has no twin is looked up, which also books what a lost webhook kept from us.
 * Undefined when the provider gave no list.
 */
export async function compare(context: AppContext, span: Span): Promise<Comparison | undefined> {
  const theirs = await askProvider(
    context,
    span.provider,
    (provider) => provider.list(span.from, span.to),
    longestListing,
  )
  if (!theirs) return undefined
  const ours = await bookedIn(context, span)
  const comparison: Comparison = { findings: [], isComplete: true }
  async function lookUp(attempt: Attempt) {
    const state = (await askAbout(context, attempt)) ?? (await askAbout(context, attempt))
    if (!state) comparison.isComplete = false
    return state
  }

  for (const movement of repeatedCharges(theirs)) {
    const attempt = await findMentioned(context, span.provider, movement.payment)
    if (attempt) comparison.findings.push(finding('ledger', movement, attempt))
  }
  for (const movement of withoutTwinIn(theirs, ours)) {
    const attempt = await findMentioned(context, span.provider, movement.payment)
    if (attempt && (await isInLedger(context, attempt, movement))) continue
    if (attempt && (await lookUp(attempt)) && (await isInLedger(context, attempt, movement))) continue
    comparison.findings.push(finding('ledger', movement, attempt))
  }
  for (const movement of withoutTwinIn(ours, theirs)) {
    if (isAtProvider(await lookUp(movement.attempt), movement)) continue
    comparison.findings.push(finding('provider', movement, movement.attempt))
  }
  return comparison
}

/** Newest first. */
export const latestDifferences = ({ db }: AppContext): Promise<Difference[]> =>
  db.select().from(differences).orderBy(desc(differences.foundAt)).limit(mostDifferencesListed)
