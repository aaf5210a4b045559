import { createHmac } from 'node:crypto'
import { hash } from '@node-rs/argon2'
import { sql } from 'drizzle-orm'
import type { RouteInput } from '#core/api/contract.ts'
import { ApiError } from '#core/api/errors.ts'
import type { StaffMember } from '#core/api/staff-routes.ts'
import type { AppContext } from '../context.ts'
import type { Queryable } from '../database/database.ts'
import { addMember } from './members.ts'
import { isSameSecret } from './secrets.ts'
import { staff } from './tables.ts'

type SetupContext = Pick<AppContext, 'db' | 'settings' | 'rootSecret'>

// Derived and not stored, so every start and every replica prints the same link.
const setupToken = (rootSecret: string) =>
  createHmac('sha256', rootSecret).update('first-administrator').digest('hex')

export const needsSetup = async (db: Queryable) => (await db.$count(staff)) === 0

/** The one-time link that creates the first administrator, until someone has used it. */
export async function firstAdministratorLink({
  db,
  settings,
  rootSecret,
}: SetupContext): Promise<string | undefined> {
  return (await needsSetup(db))
    ? `${settings.publicUrl}/studio/setup?token=${setupToken(rootSecret)}`
    : undefined
}

export async function createFirstAdministrator(
  { db, rootSecret }: SetupContext,
  { token, name, email, password }: RouteInput<'POST /admin/setup'>,
): Promise<StaffMember> {
  if (!isSameSecret(token, setupToken(rootSecret))) {
    throw new ApiError(
      'tokenIssue',
      'This link is not valid. Copy the whole link that the server printed when it started.',
    )
  }
  const passwordHash = await hash(password)
  return db.transaction(async (tx) => {
    await tx.execute(sql`lock table ${staff} in exclusive mode`)
    if (!(await needsSetup(tx)))
      throw new ApiError('tokenIssue', 'This link has already been used. Sign in instead.')
    return addMember(tx, { name, email, role: 'administrator' }, passwordHash)
  })
}
