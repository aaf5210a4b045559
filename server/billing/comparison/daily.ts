import { and, eq, lte } from 'drizzle-orm'
import type { AppContext } from '../../context.ts'
import type { DueWork } from '../../jobs/job.ts'
import { findProvider, providers } from '../providers/registry.ts'
import { day, hour, later } from '../waits.ts'
import { compare } from './compare.ts'
import { comparisons, differences } from './tables.ts'

/** Providers' lists run this far behind. */
const listDelay = 3 * hour
/** Hourly. After these, a payment that cannot be looked up is reported and no longer holds up later days. */
const mostTries = 6

const dueAfter = (comparedUntil: Date) => later(comparedUntil, day + listDelay)

async function compareNextDay(context: AppContext, provider: string): Promise<void> {
  const { db, log } = context
  const now = context.clock.now()
  const today = later(now, -(now.getTime() % day))
  await db
    .insert(comparisons)
    .values({ provider, comparedUntil: today, checkAt: dueAfter(today) })
    .onConflictDoNothing()
  const isThis = eq(comparisons.provider, provider)
  const [taken] = await db
    .update(comparisons)
    .set({ checkAt: later(now, hour) })
    .where(and(isThis, lte(comparisons.checkAt, now)))
    .returning()
  if (!taken) return

  const from = taken.comparedUntil
  const comparedUntil = later(from, day)
  const comparison = await compare(context, { provider, from, to: later(comparedUntil, -1) })
  const checks = taken.checks + 1
  if (!comparison || (!comparison.isComplete && checks < mostTries)) {
    if (checks >= mostTries)
      log.error({ provider, from }, 'A provider gives no list to compare the ledger with')
    await db.update(comparisons).set({ checks }).where(isThis)
    return
  }
  await db.transaction(async (tx) => {
    const [moved] = await tx
      .update(comparisons)
      .set({ comparedUntil, checkAt: dueAfter(comparedUntil), checks: 0 })
      .where(and(isThis, eq(comparisons.comparedUntil, from)))
      .returning()
    for (const finding of moved ? comparison.findings : []) {
      await tx.insert(differences).values({ ...finding, provider, foundAt: now })
      log.error({ ...finding, provider }, 'The ledger differs from the provider')
    }
  })
}

/** Compares each day in UTC once it is over, and after an outage every day that was missed. */
export const comparisonOf = (providersIn: (context: AppContext) => string[]): DueWork => ({
  name: 'ledger-comparison',
  async nextDueAt(context) {
    const names = providersIn(context)
    if (names.length === 0) return undefined
    const rows = await context.db.select().from(comparisons)
    const times = names.map(
      (name) => rows.find(({ provider }) => provider === name)?.checkAt ?? context.clock.now(),
    )
    return new Date(Math.min(...times.map(Number)))
  },
  async runDue(context) {
    for (const provider of providersIn(context)) await compareNextDay(context, provider)
  },
})

/** Live mode only: sandbox mode's clock can be moved past a provider's, and test accounts are often shared. */
export const dailyComparison = comparisonOf((context) =>
  context.settings.mode === 'live'
    ? Object.keys(providers).filter((name) => findProvider(context, name))
    : [],
)
