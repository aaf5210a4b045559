import { mutate } from 'swr'
import type { ListedPublication } from '#core/api/publishing-routes.ts'
import type { StaffMember } from '#core/api/staff-routes.ts'
import { useApi } from '../kit/use-api.ts'

/** A colleague's request, or a set time, can come at any moment. */
export const refreshMs = 15_000

export const usePublications = () => useApi('GET /admin/publishing/publications', undefined, { refreshMs })

/** After anything is published, scheduled or answered, every list on show is out of date. */
export const reloadLists = (): Promise<unknown> =>
  mutate(
    (key) =>
      Array.isArray(key) &&
      /^GET \/admin\/(publishing\/(pending|publications)|versions)$/.test(String(key[0])),
  )

export function waitsFor(
  member: StaffMember | undefined,
  { state, author, reviewer, messages }: ListedPublication,
): boolean {
  if (state === 'failed') return true
  if (state === 'approved') return author.id === member?.id
  if (state !== 'review') return false
  return (
    reviewer?.id === member?.id ||
    (author.id === member?.id && messages.length > 0 && messages.at(-1)?.name !== author.name)
  )
}
