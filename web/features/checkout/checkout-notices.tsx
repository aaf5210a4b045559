import { useEffect, useRef } from 'react'
import { clockIcon, Icon } from '#web/shared/icon.tsx'
import { useT } from '#web/shared/page-context.tsx'
import { CardErrorNotice } from '#web/shared/payment/card-error-notice.tsx'
import { PaymentNotice } from '#web/shared/payment/payment-notice.tsx'
import type { Problem } from './use-payment.ts'
import styles from './checkout.module.css'

interface Props {
  problem: Problem | undefined
  /** The price is no longer the one that the buyer chose. */
  hasPriceChanged: boolean
  price: string
}

export function CheckoutNotices({ problem, hasPriceChanged, price }: Props) {
  const t = useT()
  const notice = (kind: string, tone: 'error' | 'info') => (
    <PaymentNotice
      tone={tone}
      title={t(`checkout.${kind}Title`)}
      text={t(`checkout.${kind}Text`, { price })}
    />
  )
  return (
    <>
      {hasPriceChanged && notice('priceChanged', 'info')}
      {problem?.kind === 'priceRefreshed' && !hasPriceChanged && notice('priceRefreshed', 'info')}
      {(problem?.kind === 'locked' || problem?.kind === 'enterAgain') && notice(problem.kind, 'info')}
      {problem?.kind === 'declined' && <CardErrorNotice code={problem.code} />}
      {(problem?.kind === 'notSent' || problem?.kind === 'throttled') && notice(problem.kind, 'error')}
    </>
  )
}

export function BeingConfirmed({ email }: { email: string }) {
  const t = useT()
  const panel = useRef<HTMLDivElement>(null)
  // The pay button, which had the focus, has just been hidden.
  useEffect(() => panel.current?.focus(), [])
  return (
    <div ref={panel} className={styles.confirming} role="status" tabIndex={-1}>
      <Icon path={clockIcon} size={72} />
      <h2>{t('checkout.confirmingTitle')}</h2>
      <p>{t('checkout.confirmingText', { email })}</p>
      <strong>{t('checkout.confirmingHint')}</strong>
    </div>
  )
}
