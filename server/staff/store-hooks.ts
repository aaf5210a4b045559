import type { IncomingMessage } from 'node:http'
import { authenticateStaff, tokenHolder, type StaffContext } from './authenticate.ts'
import { findMembers } from './members.ts'

/** Tells the embedded content store who its users are. Without an `authorize` hook, each may edit anything. */
export function staffHooks(context: StaffContext) {
  return {
    authenticate: ({ method = 'GET', headers }: IncomingMessage) =>
      authenticateStaff(context, { method, headers: { get: (name) => headers[name]?.toString() } }),

    findUsers: async (ids: string[]) => [
      ...(await findMembers(context.db, ids)),
      ...(ids.includes(tokenHolder.id) ? [tokenHolder] : []),
    ],
  }
}
