import { randomUUID } from 'node:crypto'
import { desc, eq } from 'drizzle-orm'
import { ApiError } from '#core/api/errors.ts'
import type { StaffMember } from '#core/api/staff-routes.ts'
import { hashToken } from '../accounts/secrets.ts'
import { withBuyer, type Work } from '../billing/records.ts'
import type { AppContext } from '../context.ts'
import type { Queryable } from '../database/database.ts'
import { getCustomer } from './get-customer.ts'
import { customerActions } from './tables.ts'

export const actionTitles = {
  refund: 'Refund',
  cancel: 'Cancel',
  freeDays: 'Grant free days',
  address: 'Correct the address',
  resendAccess: 'Resend access',
  erase: 'Erase',
}

export type ActionName = keyof typeof actionTitles
export type LoggedAction = typeof customerActions.$inferSelect

export interface ActionRequest {
  context: AppContext
  staff: StaffMember
  input: { id: string; action_id: string; reason: string }
}

const mostActionsListed = 200

const fingerprintOf = (action: ActionName, { input }: ActionRequest) =>
  hashToken(JSON.stringify({ action, ...input, reason: '' }))

function entryFor(action: ActionName, request: ActionRequest) {
  const { context, staff, input } = request
  return {
    accountId: input.id,
    action,
    fingerprint: fingerprintOf(action, request),
    reason: input.reason,
    staffId: staff.id,
    staffName: staff.name,
    staffEmail: staff.email,
    at: context.clock.now(),
  }
}

/** What the first request under this id answered, if there was one. */
async function earlierAnswer(db: Queryable, action: ActionName, request: ActionRequest) {
  const [earlier] = await db
    .select()
    .from(customerActions)
    .where(eq(customerActions.id, request.input.action_id))
  if (earlier && earlier.fingerprint !== fingerprintOf(action, request)) {
    throw new ApiError('operationLocked', 'This action was already done with other values. See the timeline.')
  }
  return earlier && (earlier.details.summary ?? '')
}

/** In the transaction that does it, so that nothing is done unlogged. */
export async function logAction(work: Work, action: ActionName, request: ActionRequest, summary: string) {
  if ((await earlierAnswer(work.tx, action, request)) !== undefined) return
  const outcome = { id: request.input.action_id, details: { summary }, outcome: 'done' } as const
  await work.tx.insert(customerActions).values({ ...entryFor(action, request), ...outcome })
}

export async function loggingRefusal<Result>(
  action: ActionName,
  request: ActionRequest,
  attempt: () => Promise<Result>,
): Promise<Result> {
  await getCustomer(request.context, request.input.id)
  try {
    return await attempt()
  } catch (error) {
    if (error instanceof ApiError) {
      const outcome = { id: randomUUID(), details: {}, outcome: 'failed', error: error.message } as const
      await request.context.db.insert(customerActions).values({ ...entryFor(action, request), ...outcome })
    }
    throw error
  }
}

/** Does it once, however often it is asked for, under the buyer's lock. `change` says what it did. */
export const actOnce = (
  action: ActionName,
  request: ActionRequest,
  change: (work: Work) => Promise<string>,
) =>
  loggingRefusal(action, request, () =>
    withBuyer(request.context, request.input.id, async (work) => {
      const message = (await earlierAnswer(work.tx, action, request)) ?? (await change(work))
      await logAction(work, action, request, message)
      return { message }
    }),
  )

export const actionsFor = (db: Queryable, accountId: string): Promise<LoggedAction[]> =>
  db
    .select()
    .from(customerActions)
    .where(eq(customerActions.accountId, accountId))
    .orderBy(desc(customerActions.position))
    .limit(mostActionsListed)
