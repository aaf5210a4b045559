import type {
  Stripe,
  StripeConstructor,
  StripeElementLocale,
  StripeExpressCheckoutElementOptions,
} from '@stripe/stripe-js'
import { useMemo, useState, type SubmitEvent } from 'react'
import { createPortal } from 'react-dom'
import type { Tariff } from '#core/model/sale.ts'
import { toStripeAmount } from '#core/providers/amounts.ts'
import { usePage } from '#web/shared/page-context.tsx'
import type { ProviderFormProps } from '#web/shared/payment/provider-form.ts'
import { useLatest } from '../use-latest.ts'
import { FieldsLoading } from './form-states.tsx'
import type { ProviderForms } from './provider.ts'
import { confirmWith, useStripeElement } from './stripe-elements.ts'
import { useScript } from './use-script.ts'
import styles from './providers.module.css'

type Props = ProviderFormProps & { stripe: Stripe | undefined }

const longestAgreement = 500

/** With this, Apple's sheet shows the renewal, and its token outlives the buyer's phone. */
function renewalTerms(
  { name, phases, currencyCode, disclosure }: Tariff,
  accountUrl: string,
): StripeExpressCheckoutElementOptions['applePay'] {
  const { amount, interval, period } = phases.at(-1) ?? phases[0]
  return {
    recurringPaymentRequest: {
      paymentDescription: name,
      managementURL: accountUrl,
      billingAgreement: disclosure.length > longestAgreement ? undefined : disclosure,
      regularBilling: {
        label: name,
        amount: toStripeAmount(amount, currencyCode) ?? 0,
        recurringPaymentIntervalUnit: period === 'month' ? 'month' : 'day',
        recurringPaymentIntervalCount: period === 'week' ? interval * 7 : interval,
      },
    },
  }
}

function WalletButtons({ stripe, due, busy, submit, tariff }: Props & { tariff: Tariff }) {
  const { brand, href } = usePage()
  const latestSubmit = useLatest(submit)
  const { node } = useStripeElement(stripe, due, (elements) =>
    elements
      .create('expressCheckout', {
        business: { name: brand.name },
        buttonHeight: 55,
        buttonType: { applePay: 'subscribe', googlePay: 'subscribe' },
        layout: { maxColumns: 1 },
        paymentMethods: { applePay: 'auto', googlePay: 'auto', link: 'never' },
        applePay: renewalTerms(tariff, location.origin + href('/account')),
      })
      .on('confirm', async ({ expressPaymentType, paymentFailed }) => {
        let isSent = false
        if (stripe && !(await elements.submit()).error) {
          await latestSubmit.current(
            (order) => {
              isSent = true
              return confirmWith(stripe, elements)(order)
            },
            { method: expressPaymentType === 'apple_pay' ? 'apple' : 'google' },
          )
        }
        // Or the sheet would spin on over our message.
        if (!isSent) paymentFailed()
      }),
  )
  return <div ref={node} className={styles.holder} inert={busy} />
}

function CardFields({ stripe, due, submit, onFailure, children }: Props) {
  const [isReady, setReady] = useState(false)
  const latest = useLatest({ submit, onFailure })
  const { node, group } = useStripeElement(stripe, due, (elements) =>
    elements
      .create('payment', {
        layout: 'tabs',
        wallets: { applePay: 'never', googlePay: 'never', link: 'never' },
      })
      .on('ready', () => setReady(true))
      .on('loaderror', () => latest.current.onFailure('merchantData')),
  )

  async function check(event: SubmitEvent) {
    event.preventDefault()
    const elements = group.current
    // Stripe marks the faulty fields itself.
    if (!stripe || !elements || !isReady || (await elements.submit()).error) return
    await latest.current.submit(confirmWith(stripe, elements))
  }

  return (
    <form className={styles.form} noValidate onSubmit={check}>
      <div className={styles.holder}>
        {!isReady && <FieldsLoading />}
        <div ref={node} className={isReady ? undefined : styles.unready} />
      </div>
      {children}
    </form>
  )
}

function StripeForm(props: ProviderFormProps) {
  const { config, hasFields, wallets, onFailure } = props
  const { language } = usePage()
  const sdk = useScript<StripeConstructor>(config.script, 'Stripe', () => onFailure('script'))
  const { publishableKey = '' } = config
  const stripe = useMemo(
    () => sdk?.(publishableKey, { locale: language as StripeElementLocale }),
    [sdk, publishableKey, language],
  )
  return (
    <>
      {hasFields && <CardFields {...props} stripe={stripe} />}
      {wallets?.isShown &&
        createPortal(
          <WalletButtons key={wallets.tariff.id} {...props} stripe={stripe} tariff={wallets.tariff} />,
          wallets.slot,
        )}
    </>
  )
}

export const stripe: ProviderForms = { CardForm: StripeForm }
