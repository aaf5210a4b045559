import { sql, type SQL } from 'drizzle-orm'
import type { Dimension } from '#core/results/dimensions.ts'
import type { Order } from '../../billing/tables.ts'
import type { Database } from '../../database/database.ts'
import type { Origin } from '../../tracking/origin.ts'
import type { VisitRow } from '../../tracking/tables.ts'
import { stages } from '../blocks/journey.ts'

export type VisitFacts = Pick<
  VisitRow,
  'id' | 'mode' | 'visitorId' | 'steps' | 'lastStep' | 'answers' | 'arms'
> &
  Record<Dimension, string | null> & {
    startedAt: number
    stage: number
    exposures: { experiment: string; split: string | null; carriedFrom: string | null }[] | null
  }

export interface OrderFacts
  extends
    Pick<Order, 'accountId' | 'mode' | 'sequence' | 'kind' | 'currency'>,
    Record<'funnel' | 'version' | 'region' | 'language', string> {
  origin: Origin | null
  paidAt: number
  /** These two are of the subscription that it started. */
  startedAt: number | null
  keptUntil: number | null
  movements: { at: number; amount: number; revenue: number; isSale: boolean }[] | null
}

const inMs = (time: string) => sql.raw(`floor(extract(epoch from ${time}) * 1000)`)

/** As one text, which the serving thread passes on without parsing it. */
async function asJson(db: Database, query: SQL): Promise<string> {
  const { rows } = await db.execute<{ json: string | null }>(
    sql`select json_agg(facts)::text as json from (${query}) facts`,
  )
  return rows[0]?.json ?? '[]'
}

export const readVisits = (db: Database, ids: number[]): Promise<string> =>
  asJson(
    db,
    sql`select id, mode, visitor_id as "visitorId", funnel_id as funnel, version, landing, region, language,
          device, source, campaign, adset, ad, steps, last_step as "lastStep", answers, arms,
          ${inMs('started_at')} as "startedAt",
          case when coalesce(checkout_at, ordered_at) is not null then ${stages.checkout}::int
               when coalesce(paywall_at, completed_at) is not null then ${stages.paywall}::int
               when email_at is not null then ${stages.email}::int
               else ${stages.landed}::int end as stage,
          case when arms <> '{}' then (
            select json_agg(json_build_object('experiment', experiment, 'split', split, 'carriedFrom', carried_from))
            from exposures where exposures.visitor_id = visits.visitor_id and exposures.mode = visits.mode
          ) end as exposures
        from visits where id = any(${sql.param(ids)}::bigint[])`,
  )

/** Oldest first. Money that was never ours, and is owed back, is left out. */
export const readPaidOrders = (db: Database, accountIds: string[]): Promise<string> =>
  asJson(
    db,
    sql`select o.account_id as "accountId", o.mode, o.sequence, o.kind, o.currency, o.terms->'origin' as origin,
          o.terms->>'funnelId' as funnel, o.terms->>'version' as version,
          o.terms->>'regionCode' as region, o.terms->>'language' as language,
          ${inMs('o.paid_at')} as "paidAt", ${inMs('s.started_at')} as "startedAt",
          ${inMs('least(s.paid_until, s.ended_at)')} as "keptUntil",
          (select json_agg(movement) from (
            select ${inMs('min(at)')} as at,
              coalesce(sum(amount) filter (where book = 'provider'), 0) as amount,
              -coalesce(sum(amount) filter (where book = 'revenue'), 0) as revenue,
              exists (select from attempts where attempts.id = movement_id) as "isSale"
            from ledger_entries where order_id = o.id
            group by movement_id having not bool_or(book = 'owed_to_buyers')
          ) movement) as movements
        from orders o left join subscriptions s on s.id = o.subscription_id and o.kind = 'subscription'
        where o.account_id = any(${sql.param(accountIds)}::uuid[])
          and o.paid_at is not null and o.kind <> 'card-change'
        order by o.sequence`,
  )
