import { sql } from 'drizzle-orm'
import { differences } from '#server/billing/comparison/tables.ts'
import type { Database } from '#server/database/database.ts'
import type { Bank, BankPayment } from '../bank.ts'

type Line = { attempt_id: string | null; amount: string; currency: string; is_undone: boolean }

const listed = (amounts: number[]) => amounts.toSorted((a, b) => b - a).join(', ')
const total = (amounts: number[]) => amounts.reduce((sum, amount) => sum + amount, 0)

const linesOf = ({ status, amount, refunds, disputes }: BankPayment): number[] =>
  status !== 'succeeded' || amount === 0
    ? []
    : [
        amount,
        ...[...refunds, ...disputes].flatMap((each) =>
          each.status === 'succeeded' || each.status === 'lost' ? [-each.amount] : [],
        ),
      ]

/** Line by line for each payment, leaving out on both sides what a bank later undid. */
export async function ledgerDifferences({ payments }: Bank, db: Database): Promise<string[]> {
  const { rows } = await db.execute<Line>(sql`
    with movements as (
      select id, id as attempt_id, false as is_undone from attempts
      union all select id, attempt_id, reversal_id is not null from refunds
      union all select id, attempt_id, reversal_id is not null from disputes
      union all select reversal_id, attempt_id, true from refunds
      union all select reversal_id, attempt_id, true from disputes
    )
    select attempt_id, amount, currency, is_undone
    from ledger_entries left join movements on id = movement_id where book = 'provider'`)
  const ours = Map.groupBy(rows, (row) => row.attempt_id)
  const theirs = Map.groupBy(payments, ({ request }): string | null => request.id)

  const unequal = [...new Set([...theirs.keys(), ...ours.keys()])].flatMap((reference) => {
    const [lines = [], paid = []] = [ours.get(reference), theirs.get(reference)]
    const amounts = (some: Line[]) => some.map(({ amount }) => Number(amount))
    const expected = paid.flatMap(linesOf)
    const isEqual =
      listed(amounts(lines.filter((line) => !line.is_undone))) === listed(expected) &&
      total(amounts(lines)) === total(expected) &&
      lines.every(({ currency }) => currency === paid[0]?.request.currency)
    return isEqual
      ? []
      : [
          `${paid[0]?.request.payer.email} (${paid[0]?.providerId}): the ledger has [${listed(amounts(lines))}] and the bank [${listed(expected)}]`,
        ]
  })
  const reported = (await db.select().from(differences)).map(
    ({ kind, reference, missingFrom }) =>
      `The daily comparison missed the ${kind} ${reference} from the ${missingFrom}`,
  )
  return [...unequal, ...reported]
}

export const doubleRefunds = ({ payments }: Bank): string[] =>
  payments.flatMap(({ refunds, request, providerId }) => {
    const ids = refunds.flatMap(({ id }) => id ?? [])
    return new Set(ids).size < ids.length ? [`${request.payer.email} (${providerId})`] : []
  })

/** What no worker would ever come back to, or should have finished by now. */
export async function looseEnds(db: Database): Promise<string[]> {
  const { rows } = await db.execute<{ what: string }>(sql`
    select 'attempt ' || sequence || ' is ' || status as what from attempts where status in ('unknown', 'pending')
    union all select 'a refund of ' || amount || ' is open' from refunds where status = 'open'
    union all select 'webhook ' || event_id || ' is unhandled' from webhook_inbox where check_at is not null
    union all select 'subscription ' || own.sequence || ' is ' || own.state || ' with nothing due'
      from subscriptions own left join subscriptions parent on parent.id = own.parent_id
      where own.state <> 'ended' and own.due_at is null and not own.is_paused and parent.first_failure_at is null
    union all select 'subscription ' || sequence || ' is paused with no dispute' from subscriptions own
      where is_paused and state <> 'ended' and own.account_id not in (
        select account_id from disputes join attempts on attempts.id = attempt_id join orders on orders.id = order_id
        where disputes.status = 'open')`)
  return rows.map(({ what }) => what)
}
