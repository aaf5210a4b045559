import { useEffect, useEffectEvent, useRef, useState, type SubmitEvent } from 'react'
import { createPortal } from 'react-dom'
import type { OrderForm } from '#core/api/billing-routes.ts'
import { ErrorNotice } from '#web/shared/error-notice.tsx'
import { useT } from '#web/shared/page-context.tsx'
import type { ProviderFormProps } from '#web/shared/payment/provider-form.ts'
import { useLatest } from '../use-latest.ts'
import { FieldsLoading } from './form-states.tsx'
import type { ProviderForms } from './provider.ts'
import { openSolidForm, type SolidSdk } from './solid-sdk.ts'
import { isSameAttempt, useOrderAhead } from './use-order-ahead.ts'
import { useScript } from './use-script.ts'
import styles from './providers.module.css'

const containers = {
  form: 'solid-payment-form-container',
  apple: 'solid-apple-pay',
  google: 'solid-google-pay',
}

/** One form holds the card's fields and both wallets, and shows the bank's 3-D Secure check in its own frame. */
function SolidForm(props: ProviderFormProps) {
  const { config, hasFields, wallets, submit, onFailure, children } = props
  const t = useT()
  const latest = useLatest(props)
  const sdk = useScript<SolidSdk>(config.script, 'PaymentFormSdk', () => onFailure('script'))
  const { order, keep, again, error, isCurrent } = useOrderAhead(props)
  const [shown, setShown] = useState<OrderForm>()
  const form = useRef<HTMLFormElement>(null)
  const opened = useRef<ReturnType<typeof openSolidForm>>(undefined)
  const isReady = order !== undefined && shown === order

  const open = useEffectEvent((loaded: SolidSdk, placed: OrderForm) => {
    const { merchant, signature, paymentIntent } = placed.form.data
    const button = { enabled: wallets !== undefined, color: 'black', type: 'subscribe' }
    const options = {
      merchantData: { merchant, signature, paymentIntent },
      iframeParams: { containerId: containers.form, width: '100%' },
      formParams: {
        enabled: hasFields,
        // Our own button pays, below the renewal terms.
        allowSubmit: false,
        autoFocus: false,
        cardNumberLabel: t('checkout.numberLabel'),
        cardExpiryDateLabel: t('checkout.expiryLabel'),
        cardExpiryDatePlaceholder: t('checkout.expiryPlaceholder'),
        cardCvvLabel: t('checkout.securityCodeLabel'),
      },
      styles: { submit_button: { display: 'none' } },
      applePayButtonParams: { ...button, containerId: containers.apple, integrationType: 'js' },
      googlePayButtonParams: {
        ...button,
        containerId: containers.google,
        enabled: button.enabled && config.googlePay === 'on',
      },
    }
    opened.current = openSolidForm(loaded, options, {
      onMounted: () => setShown(placed),
      onEnterKey: () => form.current?.requestSubmit(),
      onUnasked: (method, outcome) => void latest.current.submit(() => outcome, { method, order: placed }),
      onRefusedData: () => latest.current.onFailure('merchantData'),
    })
    return opened.current.close
  })
  useEffect(() => (sdk && order ? open(sdk, order) : undefined), [sdk, order])

  function pay(event: SubmitEvent) {
    event.preventDefault()
    // After a refusal it orders all the same, since the checkout knows what to do about each.
    if (!isReady && !error) return
    void submit(async (placed) => {
      if (isSameAttempt(order, placed) && opened.current) return opened.current.send()
      keep(placed)
      return { stopped: 'enterAgain' }
    })
  }

  return (
    <>
      <form ref={form} className={styles.form} noValidate onSubmit={pay}>
        <ErrorNotice error={error} onRetry={again} />
        <div className={styles.holder}>
          {!isReady && !error && <FieldsLoading />}
          <div id={containers.form} className={isReady ? undefined : styles.unready} />
        </div>
        {children}
      </form>
      {wallets &&
        createPortal(
          <div className={styles.wallets} inert={!isCurrent}>
            <div id={containers.apple} />
            <div id={containers.google} />
          </div>,
          wallets.slot,
        )}
    </>
  )
}

export const solid: ProviderForms = { CardForm: SolidForm }
