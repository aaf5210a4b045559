import { and, desc, eq } from 'drizzle-orm'
import { z } from 'zod'
import type { RouteOutput } from '#core/api/contract.ts'
import { ApiError } from '#core/api/errors.ts'
import type { Report } from '#core/api/report-routes.ts'
import type { Account } from '../accounts/accounts.ts'
import { profileOf } from '../accounts/profile.ts'
import type { AppContext } from '../context.ts'
import { describeReport, summariseReport } from './describe-report.ts'
import { liveTests, openTestOf, testOf, type FunnelTest } from './live-tests.ts'
import { ownedBy } from './ownership.ts'
import { reports, type ReportRow } from './tables.ts'

const mostListed = 100

/** Everyone who gives an address has a session, so it is the subscription that opens a result. */
async function accessOf(context: AppContext, account: Account) {
  const plans = (await profileOf(context, account)).subscriptions.filter(
    ({ type }) => type === 'subscription',
  )
  return { readsReports: plans.length > 0, takesTests: plans.some(({ status }) => status === 'active') }
}

async function testTakenIn(
  { content }: AppContext,
  row: ReportRow,
  language = row.language,
): Promise<FunnelTest> {
  const found = await testOf(content, await content.funnelAt(row.version, language))
  if (!found) throw new Error(`The version of the report ${row.id} is missing.`)
  return found
}

/** Another account's report and one that does not exist get the same answer. */
async function ownRow({ db }: AppContext, account: Account, id: string): Promise<ReportRow> {
  const [row] = z.guid().safeParse(id).success
    ? await db
        .select()
        .from(reports)
        .where(and(ownedBy(account.id), eq(reports.id, id)))
    : []
  if (!row) throw new ApiError('accountNotFound', 'This account has no report with that id.')
  return row
}

/** A report for its owner alone, with the texts of the version that they took. */
export async function readReport(
  context: AppContext,
  account: Account,
  id: string,
  language?: string,
): Promise<Report> {
  const row = await ownRow(context, account, id)
  if (!(await accessOf(context, account)).readsReports) {
    throw new ApiError('operationLocked', 'A subscription unlocks this report.')
  }
  return describeReport(row, await testTakenIn(context, row, language), account.name)
}

export async function listReports(
  context: AppContext,
  account: Account,
  language?: string,
): Promise<RouteOutput<'GET /profile/tests/all'>> {
  const { readsReports, takesTests } = await accessOf(context, account)
  const rows = await context.db
    .select()
    .from(reports)
    .where(ownedBy(account.id))
    .orderBy(desc(reports.takenAt), desc(reports.sequence))
    .limit(mostListed)
  const taken = await Promise.all(
    rows.map(async (row) => ({ row, found: await testTakenIn(context, row, language) })),
  )
  const takenTests = new Set(taken.map(({ found }) => found.scoring.documentId))
  const open = takesTests ? await liveTests(context.content, language ?? account.language ?? undefined) : []
  return {
    reports: taken.map(({ row, found }) => summariseReport(row, found, !readsReports)),
    tests: open.map((found) => openTestOf(found, takenTests.has(found.scoring.documentId))),
  }
}

export async function nameHolder(
  context: AppContext,
  account: Account,
  id: string,
  name: string,
): Promise<void> {
  const row = await ownRow(context, account, id)
  await context.db.update(reports).set({ holderName: name }).where(eq(reports.id, row.id))
}
