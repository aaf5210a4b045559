import type { Stripe, StripeElements, StripeElementsOptionsMode } from '@stripe/stripe-js'
import { useEffect, useEffectEvent, useRef } from 'react'
import { toStripeAmount } from '#core/providers/amounts.ts'
import { usePage } from '#web/shared/page-context.tsx'
import type { SendPayment } from '#web/shared/payment/attempt.ts'
import type { ProviderFormProps } from '#web/shared/payment/provider-form.ts'
import { colors, radius } from '#web/shared/tokens.ts'

type Due = ProviderFormProps['due']

/** They have to match the intent, which the server makes only when the buyer pays. */
function intentOptions({ amount, currency }: Due) {
  const shared = { currency: currency.toLowerCase(), setupFutureUsage: 'off_session' as const }
  return amount === 0
    ? { ...shared, mode: 'setup' as const }
    : { ...shared, mode: 'payment' as const, amount: toStripeAmount(amount, currency) ?? 0 }
}

/** Mounts one element in a group of its own, so that paying with a wallet does not check the card's fields. */
export function useStripeElement(
  stripe: Stripe | undefined,
  due: Due,
  create: (elements: StripeElements) => { mount(node: HTMLElement): void; destroy(): void },
) {
  const { brand, primaryColor } = usePage()
  const node = useRef<HTMLDivElement>(null)
  const group = useRef<StripeElements>(undefined)

  const mount = useEffectEvent((loaded: Stripe, into: HTMLElement) => {
    const options: StripeElementsOptionsMode = {
      ...intentOptions(due),
      allowedPaymentMethodTypes: ['card'],
      appearance: {
        variables: {
          colorPrimary: primaryColor,
          colorText: brand.colors.text,
          colorDanger: colors.error,
          borderRadius: `${radius}px`,
          fontFamily: 'system-ui, sans-serif',
        },
        rules: { '.Input': { borderColor: colors.control, boxShadow: 'none' } },
      },
    }
    group.current = loaded.elements(options)
    const element = create(group.current)
    element.mount(into)
    return () => element.destroy()
  })
  useEffect(() => (stripe && node.current ? mount(stripe, node.current) : undefined), [stripe])

  // A new price keeps what was typed.
  const { amount, currency } = due
  useEffect(() => void group.current?.update(intentOptions({ amount, currency })), [amount, currency])
  return { node, group }
}

/** Stripe shows the bank's 3-D Secure check itself. A decline's code comes with the order's status. */
export const confirmWith =
  (stripe: Stripe, elements: StripeElements): SendPayment =>
  async ({ form: { data } }) => {
    const { clientSecret = '', returnUrl: return_url } = data
    const options = {
      elements,
      clientSecret,
      confirmParams: { return_url },
      redirect: 'if_required' as const,
    }
    const { error } = await (clientSecret.startsWith('seti_')
      ? stripe.confirmSetup(options)
      : stripe.confirmPayment(options))
    return error?.type === 'validation_error' ? { stopped: 'byBuyer' } : {}
  }
