import useSWR, { type SWRConfiguration } from 'swr'
import type { RouteOutput } from '#core/api/contract.ts'
import { api } from '#web/shared/api.ts'
import { usePage } from '#web/shared/page-context.tsx'

type MyTests = RouteOutput<'GET /profile/tests/all'>

export function useMyTests(options?: SWRConfiguration<MyTests>) {
  const { language } = usePage()
  return useSWR<MyTests, unknown>(
    ['my-tests', language],
    () => api('GET /profile/tests/all', { language }),
    options,
  )
}
