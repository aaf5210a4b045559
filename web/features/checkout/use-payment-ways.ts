import useSWR, { preload } from 'swr'
import type { PaymentWays } from '#core/api/provider-routes.ts'
import type { Visit } from '#core/api/visit.ts'
import type { PaymentLayout } from '#core/model/sale.ts'
import { api } from '#web/shared/api.ts'

const keyOf = ({ funnel, version }: Visit) => `payment-ways ${funnel} ${version}`
const ask = (visit: Visit) => () => api('GET /payments/methods', { visit })

/** So that the checkout opens with its form. It reaches no provider. */
export const prefetchWays = (visit: Visit): Promise<unknown> => preload(keyOf(visit), ask(visit))

const sandbox = { provider: 'sandbox', config: {} }

/** A preview has no published version to ask about, and must never show a real provider's form. */
export function usePaymentWays(visit: Visit, previewLayout: PaymentLayout | undefined) {
  const { data, error, mutate } = useSWR<PaymentWays, unknown>(
    previewLayout ? null : keyOf(visit),
    ask(visit),
    {
      revalidateOnFocus: false,
      revalidateIfStale: false,
      keepPreviousData: true,
    },
  )
  const ways = previewLayout ? { layout: previewLayout, card: sandbox, paypal: sandbox } : data
  return { ways, hasFailed: ways ? ways.layout === null : error !== undefined, retry: () => void mutate() }
}
