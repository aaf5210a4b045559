import { and, eq, gt, isNull, lt } from 'drizzle-orm'
import type { StaffMember } from '#core/api/staff-routes.ts'
import { hashToken, randomToken } from '../accounts/secrets.ts'
import type { Queryable } from '../database/database.ts'
import { memberColumns, staff, staffSessions } from './tables.ts'

export const staffCookie = 'fw_staff'
export const sessionSeconds = 30 * 24 * 60 * 60

// These sessions follow real time: moving the sandbox clock to try a renewal must not sign editors out.
export async function startSession(db: Queryable, staffId: string): Promise<string> {
  const token = randomToken()
  const expiresAt = new Date(Date.now() + sessionSeconds * 1000)
  await db.delete(staffSessions).where(lt(staffSessions.expiresAt, new Date()))
  await db.insert(staffSessions).values({ tokenHash: hashToken(token), staffId, expiresAt })
  return token
}

export async function findSessionMember(db: Queryable, token: string): Promise<StaffMember | undefined> {
  const [member] = await db
    .select(memberColumns)
    .from(staffSessions)
    .innerJoin(staff, eq(staff.id, staffSessions.staffId))
    .where(
      and(
        eq(staffSessions.tokenHash, hashToken(token)),
        gt(staffSessions.expiresAt, new Date()),
        isNull(staff.disabledAt),
      ),
    )
  return member
}

export async function endSession(db: Queryable, token: string): Promise<void> {
  await db.delete(staffSessions).where(eq(staffSessions.tokenHash, hashToken(token)))
}

export async function endAllSessions(db: Queryable, staffId: string): Promise<void> {
  await db.delete(staffSessions).where(eq(staffSessions.staffId, staffId))
}
