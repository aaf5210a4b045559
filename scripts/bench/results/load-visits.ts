import type pg from 'pg'
import { stages, type Journey } from '#server/results/blocks/journey.ts'

/** A few days of simulated visits, which the database repeats until they fill a year. */
export interface Sample {
  journeys: Journey[]
  copies: number
  /** How much later each copy is than the one before. The last is the sample itself. */
  shiftDays: number
}

/** A start, a view of each step, and one for each stage. Answers are left out, which makes for more visits. */
export const eventsOf = ({ steps, stage }: Journey): number => 1 + steps.length + stage

const rowsInAnInsert = 2000

export async function insertJson(db: pg.PoolClient, table: string, rows: object[]): Promise<void> {
  const names = Object.keys(rows[0] ?? {}).join()
  for (let from = 0; from < rows.length; from += rowsInAnInsert) {
    await db.query(
      `insert into ${table} (${names}) overriding system value
       select ${names} from json_populate_recordset(null::${table}, $1)`,
      [JSON.stringify(rows.slice(from, from + rowsInAnInsert))],
    )
  }
}

function rowOf({ id, startedAt, labels, stage, steps, moves, lastStep, answers, arms }: Journey) {
  const { funnel, ...others } = labels
  const fromOf = (step: string) => moves.filter(([, to]) => to === step).map(([from]) => from)
  const answered = [...Map.groupBy(answers, ([step]) => step)]
  return {
    id,
    funnel_id: funnel,
    ...Object.fromEntries(Object.entries(others).map(([name, label]) => [name, label || null])),
    started_at: new Date(startedAt),
    stage,
    steps: Object.fromEntries(
      steps.map(([step, tenths]) => [step, { from: fromOf(step), ms: tenths * 100 }]),
    ),
    last_step: lastStep,
    answers: Object.fromEntries(answered.map(([step, given]) => [step, given.map(([, value]) => value)])),
    arms: Object.fromEntries(arms.map(([experiment, arm]) => [experiment, arm])),
  }
}

/** Fills `visits`, `exposures` and `funnel_events` as the intake would have. */
export async function loadVisits(db: pg.PoolClient, { journeys, copies, shiftDays }: Sample): Promise<void> {
  await db.query(`create table sample as select id, funnel_id, version, landing, region, language, device, source,
    campaign, adset, ad, started_at, 0 as stage, steps, last_step, answers, arms from visits limit 0`)
  await insertJson(db, 'sample', journeys.map(rowOf))
  // Building these once at the end is many times quicker than keeping them up.
  const { rows: indexes } = await db.query<{ indexname: string; indexdef: string }>(
    `select indexname, indexdef from pg_indexes
     where tablename = 'funnel_events' and indexname not like '%pkey' and indexname not like '%unique'`,
  )
  for (const { indexname } of indexes) await db.query(`drop index ${indexname}`)
  await db.query('alter table funnel_events drop constraint funnel_events_event_id_unique')

  for (let copy = 0; copy < copies; copy++) {
    const shifted = `(select *, id + ${copy * journeys.length} as visit_id, md5(id || ' ${copy}') as visitor_id,
      started_at - interval '${(copies - 1 - copy) * shiftDays * 24} hours' as at from sample order by id) shifted`
    const reached = (stage: number) => `case when stage >= ${stage} then at end`
    await db.query(`insert into visits (id, mode, visitor_id, number, funnel_id, version, landing, region, language,
        device, source, campaign, adset, ad, started_at, last_seen_at, email_at, paywall_at, checkout_at, steps,
        last_step, answers, arms) overriding system value
      select visit_id, 'sandbox', visitor_id, 1, funnel_id, version, landing, region, language, device, source,
        campaign || ' ${copy}', adset, ad || ' ${copy}', at, at, ${reached(stages.email)}, ${reached(stages.paywall)},
        ${reached(stages.checkout)}, steps, last_step, answers, arms from ${shifted}`)
    await db.query(`insert into exposures (visitor_id, experiment, mode, arm, split, exposed_at)
      select visitor_id, key, 'sandbox', value, 'a:50,b:50', at from ${shifted}, jsonb_each_text(arms)`)
    await db.query(`insert into funnel_events (event_id, event, visitor_id, visit_id, funnel_id, funnel_version,
        language, properties, happened_at, received_at)
      select visit_id || ' ' || coalesce(step, name), name, visitor_id, visit_id, funnel_id, version, language,
        jsonb_strip_nulls(jsonb_build_object('step', step)), at, at
      from ${shifted}, lateral (
        select 'step_view' as name, jsonb_object_keys(steps) as step union all
        select unnest((array['funnel_start', 'email_submit', 'paywall_view', 'checkout_view'])[1:stage + 1]), null
      ) events`)
  }
  for (const { indexdef } of indexes) await db.query(indexdef)
  await db.query('alter table funnel_events add constraint funnel_events_event_id_unique unique (event_id)')
  await db.query(`select setval(pg_get_serial_sequence('visits', 'id'), ${copies * journeys.length})`)
  await db.query('drop table sample')
}
