import useSWRImmutable from 'swr/immutable'
import type { StaffMember } from '#core/api/staff-routes.ts'
import { hasRight, type Right } from '#core/staff/rights.ts'
import { callApi } from '../api.ts'

/** Undefined for the moment it takes to ask, once for each load of the Studio. */
export function useMember(): StaffMember | undefined {
  return useSWRImmutable('member', () => callApi('GET /admin/session')).data?.member ?? undefined
}

/** Only decides what is offered. The store and the API refuse for themselves. */
export function useRight(right: Right): boolean {
  const member = useMember()
  return member !== undefined && hasRight(member.role, right)
}
