import { randomBytes } from 'node:crypto'
import { hash, verify } from '@node-rs/argon2'
import { and, eq, inArray, isNull } from 'drizzle-orm'
import { ApiError } from '#core/api/errors.ts'
import type { StaffMember } from '#core/api/staff-routes.ts'
import type { AppContext } from '../context.ts'
import type { Queryable } from '../database/database.ts'
import { memberColumns, staff } from './tables.ts'

export async function addMember(
  db: Queryable,
  details: Omit<StaffMember, 'id'>,
  passwordHash: string,
): Promise<StaffMember> {
  const member = { id: `p${randomBytes(8).toString('hex')}`, ...details }
  await db.insert(staff).values({ ...member, passwordHash })
  return member
}

export const findMembers = (db: Queryable, ids: string[]): Promise<StaffMember[]> =>
  db.select(memberColumns).from(staff).where(inArray(staff.id, ids))

export async function checkPassword(
  { db, limits }: AppContext,
  email: string,
  password: string,
): Promise<StaffMember> {
  await limits.consume('staffPasswordsByEmail', email)
  const [found] = await db
    .select({ member: memberColumns, passwordHash: staff.passwordHash })
    .from(staff)
    .where(and(eq(staff.email, email), isNull(staff.disabledAt)))
  // An unknown address costs a hash too, so the time taken does not say who is on the staff.
  const isRight = await (found ? verify(found.passwordHash, password) : hash(password))
  if (!found || !isRight)
    throw new ApiError('invalidCredentials', 'The e-mail address or the password is wrong.')
  await limits.forget('staffPasswordsByEmail', email)
  return found.member
}
