import { and, eq, inArray, isNotNull, or, sql, type SQL } from 'drizzle-orm'
import type { AnyPgColumn } from 'drizzle-orm/pg-core'
import type { Account } from '../accounts/accounts.ts'
import type { Work } from '../billing/records.ts'
import { orders } from '../billing/tables.ts'
import type { Database } from '../database/database.ts'
import { exposures } from '../experiments/tables.ts'
import { anonymiseVisits } from '../tracking/forget.ts'
import { conversions, funnelEvents, visits } from '../tracking/tables.ts'
import type { Holding } from './holding.ts'

/** The browser that made the account, and those that ordered while signed in to it. */
function isOwnBrowser(db: Database, { id, claimId }: Account, column: AnyPgColumn): SQL | undefined {
  const signedInBrowsers = db
    .select({ claimId: orders.claimId })
    .from(orders)
    .where(and(eq(orders.accountId, id), eq(orders.signedIn, true), isNotNull(orders.claimId)))
  return or(eq(column, claimId ?? ''), inArray(column, signedInBrowsers))
}

/** Every visitor id that the account was seen under. */
async function visitorIdsOf({ tx, buyer }: Work): Promise<string[]> {
  const ordered = await tx
    .selectDistinct({ id: sql<string | null>`${orders.terms} ->> 'visitorId'` })
    .from(orders)
    .where(eq(orders.accountId, buyer.id))
  const visited = await tx
    .select({ visitorId: visits.visitorId, resumedBy: visits.resumedBy })
    .from(visits)
    .where(eq(visits.accountId, buyer.id))
  return [
    buyer.visitorId,
    ...ordered.map(({ id }) => id),
    ...visited.flatMap(({ visitorId, resumedBy }) => [visitorId, resumedBy]),
  ].filter((id) => id !== null)
}

export const events: Holding = {
  tables: [funnelEvents],
  read: ({ db }, account) =>
    db
      .select({
        event: funnelEvents.event,
        funnel: funnelEvents.funnelId,
        properties: funnelEvents.properties,
        at: funnelEvents.receivedAt,
      })
      .from(funnelEvents)
      .where(
        and(
          eq(funnelEvents.visitorId, account.visitorId ?? ''),
          isOwnBrowser(db, account, funnelEvents.claimId),
        ),
      )
      .orderBy(funnelEvents.id),
  erase: async (work) =>
    work.tx.delete(funnelEvents).where(inArray(funnelEvents.visitorId, await visitorIdsOf(work))),
}

export const journeys: Holding = {
  tables: [visits, conversions, exposures],
  async read({ db }, account) {
    const isTheirs = or(eq(visits.accountId, account.id), eq(visits.visitorId, account.visitorId ?? ''))
    const rows = await db
      .select()
      .from(visits)
      .where(and(isTheirs, isOwnBrowser(db, account, visits.claimId)))
      .orderBy(visits.id)
    const reported = await db
      .select()
      .from(conversions)
      .where(
        and(
          inArray(
            conversions.visitId,
            rows.map(({ id }) => id),
          ),
          eq(conversions.status, 'sent'),
        ),
      )
      .orderBy(conversions.id)
    return rows.map(({ id, landing, country, language, device, source, campaign, adset, ad, ...visit }) => ({
      funnel: visit.funnelId,
      started_at: visit.startedAt,
      landing,
      country,
      language,
      device,
      link: { source, campaign, adset, ad },
      experiments: visit.arms,
      steps: visit.steps,
      answers: visit.answers,
      tracking_allowed: visit.mayTrack,
      ad_identifiers: visit.adIds,
      reported: reported
        .filter(({ visitId }) => visitId === id)
        .map(({ tracker, subject, triedAt }) => ({ to: tracker, subject, at: triedAt })),
    }))
  },
  async erase(work) {
    const { tx, buyer } = work
    const visitorIds = await visitorIdsOf(work)
    const theirs = or(
      eq(visits.accountId, buyer.id),
      inArray(visits.visitorId, visitorIds),
      inArray(visits.resumedBy, visitorIds),
    )
    await tx
      .delete(conversions)
      .where(inArray(conversions.visitId, tx.select({ id: visits.id }).from(visits).where(theirs)))
    await anonymiseVisits(tx, theirs)
    await tx
      .update(exposures)
      .set({
        visitorId: sql`'erased-' || gen_random_uuid()`,
        carriedFrom: sql`case when carried_from is not null then 'erased' end`,
      })
      .where(inArray(exposures.visitorId, visitorIds))
  },
}
