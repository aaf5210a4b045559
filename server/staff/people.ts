import { and, eq, gt, isNull, or, sql } from 'drizzle-orm'
import type { RouteInput, RouteOutput } from '#core/api/contract.ts'
import { ApiError } from '#core/api/errors.ts'
import { hasRight } from '#core/staff/rights.ts'
import type { Database, Queryable } from '../database/database.ts'
import { endAllSessions } from './sessions.ts'
import { memberColumns, staff, staffLinks } from './tables.ts'

export async function listPeople(db: Queryable): Promise<RouteOutput<'GET /admin/people'>> {
  const members = await db
    .select({ ...memberColumns, disabled: sql<boolean>`${staff.disabledAt} is not null` })
    .from(staff)
    .orderBy(staff.createdAt)
  const links = await db
    .select()
    .from(staffLinks)
    .where(and(isNull(staffLinks.staffId), gt(staffLinks.expiresAt, new Date())))
    .orderBy(staffLinks.expiresAt)
  const invitations = links.map(({ id, email, role, expiresAt }) => ({
    id,
    email,
    role,
    expires_at: expiresAt.toISOString(),
  }))
  return { members, invitations }
}

export async function listColleagues(db: Queryable): Promise<RouteOutput<'GET /admin/colleagues'>> {
  const { id, name, role } = memberColumns
  const members = await db
    .select({ id, name, role })
    .from(staff)
    .where(isNull(staff.disabledAt))
    .orderBy(name)
  return members.filter((member) => hasRight(member.role, 'content'))
}

export function changeMember(db: Database, { id, role, disabled }: RouteInput<'PATCH /admin/people'>) {
  return db.transaction(async (tx) => {
    // Two administrators could otherwise demote each other at once.
    await tx.execute(sql`lock table ${staff} in exclusive mode`)
    const [member] = await tx.select().from(staff).where(eq(staff.id, id))
    if (!member) throw new ApiError('validationFailed', 'There is no such staff member.')

    const next = {
      role: role ?? member.role,
      disabledAt: (disabled ?? member.disabledAt) ? new Date() : null,
    }
    await tx.update(staff).set(next).where(eq(staff.id, id))
    const administrators = await tx.$count(
      staff,
      and(eq(staff.role, 'administrator'), isNull(staff.disabledAt)),
    )
    if (administrators === 0) {
      throw new ApiError('operationLocked', 'This is the only administrator. Make someone else one first.')
    }

    if (next.disabledAt) await endAllSessions(tx, id)
    // A former administrator could come back in by a link that they made.
    if (next.disabledAt || next.role !== member.role) {
      await tx.delete(staffLinks).where(or(eq(staffLinks.staffId, id), eq(staffLinks.issuedBy, id)))
    }
    return {}
  })
}
