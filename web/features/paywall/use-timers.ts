import { useCallback } from 'react'
import useSWR from 'swr'
import type { RouteRequest } from '#core/api/contract.ts'
import { isApiError } from '#core/api/errors.ts'
import type { Visit } from '#core/api/visit.ts'
import { api } from '#web/shared/api.ts'

type TimerEvent = RouteRequest<'POST /payments/timers'>['event']

async function send(visit: Visit, event: TimerEvent) {
  const timers = await api('POST /payments/timers', { visit, event })
  /** `skew` is how far the server's clock is ahead of the device's. */
  return { ...timers, skew: Date.parse(timers.now) - Date.now() }
}

/** The visitor's deadlines. They are read again on return to the tab, in case the device's clock was changed. */
export function useTimers(visit: Visit, onVersionExpired: () => Promise<void>) {
  const { data, error, mutate } = useSWR<Awaited<ReturnType<typeof send>>, unknown>(
    ['timers', visit],
    async () => {
      try {
        return await send(visit, 'paywall_viewed')
      } catch (refusal) {
        if (isApiError(refusal, 'validationFailed')) await onVersionExpired()
        throw refusal
      }
    },
    { keepPreviousData: true },
  )

  /** Never rejects: without an answer the deadlines already known still stand. */
  const report = useCallback(
    (event: TimerEvent) => mutate(send(visit, event), { revalidate: false }).catch(() => undefined),
    [mutate, visit],
  )

  return { timers: data, error, report, refresh: () => mutate() }
}
