import inAppSpy from 'inapp-spy'
import { useEffect, useRef, useState } from 'react'
import { classNames } from '#web/shared/class-names.ts'
import { radius } from '#web/shared/tokens.ts'
import { useLatest } from '../use-latest.ts'
import { type PaypalSdk, popupCallbacks } from './paypal-sdk.ts'
import type { PaypalButtonProps, ProviderForms } from './provider.ts'
import { useScript } from './use-script.ts'
import styles from './providers.module.css'

function scriptFor({ config, due }: PaypalButtonProps): string {
  const query = {
    'client-id': config.clientId ?? '',
    currency: due.currency,
    components: 'buttons',
  }
  return `${config.script}?${new URLSearchParams(query).toString()}`
}

/** Our own button stands in until PayPal's is drawn, and for good where it cannot be or a popup cannot open. */
function PaypalButton(props: PaypalButtonProps) {
  const { due, busy, onFailure, children } = props
  const latest = useLatest(props)
  const [isInApp] = useState(() => inAppSpy().isInApp)
  const sdk = useScript<PaypalSdk>(isInApp ? undefined : scriptFor(props), 'paypal', () =>
    onFailure('script'),
  )
  const [isDrawn, setDrawn] = useState(false)
  const node = useRef<HTMLDivElement>(null)
  const isFree = due.amount === 0

  useEffect(() => {
    if (!sdk || !node.current) return undefined
    let isWanted = true
    const { placeOrder, ...callbacks } = popupCallbacks(latest)
    const buttons = sdk.Buttons({
      ...callbacks,
      [isFree ? 'createVaultSetupToken' : 'createOrder']: placeOrder,
      fundingSource: 'paypal',
      style: { height: 55, borderRadius: radius, label: 'subscribe', disableMaxWidth: true },
    })
    buttons.render(node.current).then(
      () => isWanted && setDrawn(true),
      () => isWanted && latest.current.onFailure('script'),
    )
    return () => {
      isWanted = false
      setDrawn(false)
      buttons.close().catch(() => undefined)
    }
  }, [sdk, isFree, latest])

  return (
    <div className={classNames(styles.holder, styles.paypal)}>
      {(!isDrawn || busy) && children}
      <div ref={node} className={isDrawn && !busy ? undefined : styles.unready} />
    </div>
  )
}

export const paypal: ProviderForms = { PaypalButton }
