import { TZDate } from '@date-fns/tz'
import { and, desc, eq, gte, lt, sql } from 'drizzle-orm'
import { baseVersion } from '#core/experiments/arm-version.ts'
import { dimensions } from '#core/results/dimensions.ts'
import { accounts, consents } from '../../accounts/tables.ts'
import type { AppContext } from '../../context.ts'
import type { Database } from '../../database/database.ts'
import { visits } from '../../tracking/tables.ts'
import { addDaysTo, startOfDate } from '../reports/calendar.ts'
import type { Query } from '../reports/selection.ts'
import { byteOrderMark, csvLines } from './csv.ts'

const visitsInARead = 250

const header = [
  'email',
  'name',
  'marketing_consent',
  'consent_given_at',
  'consent_wording',
  'is_buyer',
  'arrived_at',
  'country',
  ...dimensions,
  'data',
]

/** The next few visits, with or without an address, so that each query is short however rare addresses are. */
function readVisits(db: Database, from: Date, until: Date, afterId: number) {
  const consent = db
    .select({ granted: consents.granted, givenAt: consents.givenAt, wording: consents.wording })
    .from(consents)
    .where(and(eq(consents.accountId, visits.accountId), eq(consents.kind, 'marketing')))
    .orderBy(desc(consents.id))
    .limit(1)
    .as('consent')
  const { id, mode, startedAt, country, version, landing, region, language, device } = visits
  const { source, campaign, adset, ad, funnelId: funnel } = visits
  const { email, name, firstPurchaseAt, erasedAt } = accounts
  return db
    .select({
      visit: {
        id,
        mode,
        startedAt,
        country,
        funnel,
        version,
        landing,
        region,
        language,
        device,
        source,
        campaign,
        adset,
        ad,
      },
      account: { email, name, firstPurchaseAt, erasedAt },
      granted: consent.granted,
      givenAt: consent.givenAt,
      wording: consent.wording,
    })
    .from(visits)
    .leftJoin(accounts, eq(accounts.id, visits.accountId))
    .leftJoinLateral(consent, sql`true`)
    .where(
      and(
        gte(startedAt, from),
        lt(startedAt, until),
        sql`(${startedAt}, ${id}) > (${from.toISOString()}, ${afterId})`,
      ),
    )
    .orderBy(startedAt, id)
    .limit(visitsInARead)
}

/** Each address once, with its first visit that the filters match and the consent that is in force now. */
export async function* leadsAsCsv({ db }: AppContext, query: Query, consentedOnly: boolean) {
  const { timeZone, filter, dataset } = query
  const local = (time: Date) => new TZDate(time, timeZone).toISOString().replace(/\.\d+/, '')
  const until = new Date(startOfDate(timeZone, addDaysTo(query.to, 1)))
  const listed = new Set<string>()
  yield byteOrderMark + csvLines([header])
  let last: { startedAt: Date; id: number } | undefined = {
    startedAt: new Date(startOfDate(timeZone, query.from)),
    id: 0,
  }
  while (last) {
    const page: Awaited<ReturnType<typeof readVisits>> = await readVisits(db, last.startedAt, until, last.id)
    last = page.length === visitsInARead ? page.at(-1)?.visit : undefined
    const rows = page.flatMap(({ visit, account, granted, givenAt, wording }) => {
      if (!account || account.erasedAt || visit.mode !== dataset || listed.has(account.email)) return []
      const labels = { ...visit, version: baseVersion(visit.version) }
      const isWanted = dimensions.every(
        (name) => !filter[name]?.length || filter[name].includes(labels[name]),
      )
      if (!isWanted || (consentedOnly && !granted)) return []
      listed.add(account.email)
      const consent = granted && givenAt ? ['yes', local(givenAt), wording] : ['no', null, null]
      const origin = [local(visit.startedAt), visit.country, ...dimensions.map((name) => labels[name])]
      return [
        [account.email, account.name, ...consent, account.firstPurchaseAt ? 'yes' : 'no', ...origin, dataset],
      ]
    })
    if (rows.length > 0) yield csvLines(rows)
  }
}
