import useSWR from 'swr'
import type { RouteOutput, RouteRequest } from '#core/api/contract.ts'
import { callApi, type AdminRoute } from '../api.ts'

export interface Loading<Data> {
  /** Undefined until the first answer. It stays while a later load is under way, or fails. */
  data: Data | undefined
  /** A sentence fit to show. */
  fault: string | undefined
  reload: () => void
}

/** Loads an admin route, and again when the input changes or the tab comes back. A null input waits. */
export function useApi<Name extends AdminRoute>(
  name: Name,
  input?: RouteRequest<Name> | null,
  { refreshMs = 0, keepsPrevious = false } = {},
): Loading<RouteOutput<Name>> {
  const { data, error, mutate } = useSWR<RouteOutput<Name>, Error>(
    input === null ? null : [name, input],
    () => callApi(name, input ?? undefined),
    {
      refreshInterval: refreshMs,
      keepPreviousData: keepsPrevious,
      dedupingInterval: 0,
      shouldRetryOnError: refreshMs > 0,
    },
  )
  return { data, fault: error?.message, reload: () => void mutate() }
}
