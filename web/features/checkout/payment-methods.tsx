import Tab from '@mui/material/Tab'
import Tabs from '@mui/material/Tabs'
import { useId, useState, type ReactNode } from 'react'
import type { PaymentLayout, Tariff } from '#core/model/sale.ts'
import { Button } from '#web/shared/button.tsx'
import { Icon } from '#web/shared/icon.tsx'
import { useT } from '#web/shared/page-context.tsx'
import type { SendPayment } from '#web/shared/payment/attempt.ts'
import { cardIcon } from '#web/shared/payment/card-error-notice.tsx'
import type { ProviderForms } from './providers/provider.ts'
import styles from './checkout.module.css'

type Method = 'card' | 'paypal'

const methodsOf: Record<PaymentLayout, [Method, ...Method[]]> = {
  card_only: ['card'],
  paypal_only: ['paypal'],
  paypal_and_card: ['card', 'paypal'],
}
const icons = { card: cardIcon, paypal: 'M17 8V4H6a2 2 0 0 0 0 4h14v12H6a2 2 0 0 1-2-2V6M16 14h.01' }

function canUseApplePay(): boolean {
  try {
    return (
      (window as { ApplePaySession?: { canMakePayments(): boolean } }).ApplePaySession?.canMakePayments() ===
      true
    )
  } catch {
    // Safari throws on an insecure page.
    return false
  }
}

interface Props {
  layout: PaymentLayout
  forms: ProviderForms
  tariff: Tariff
  email: string
  busy: boolean
  notice: ReactNode
  onPay(method: 'solid' | 'apple', send: SendPayment): void
  onPaypal(): void
  onSwitch(): void
}

export function PaymentMethods({
  layout,
  forms,
  tariff,
  email,
  busy,
  notice,
  onPay,
  onPaypal,
  onSwitch,
}: Props) {
  const t = useT()
  const id = useId()
  const methods = methodsOf[layout]
  const [picked, setPicked] = useState<Method>()
  const [hasApplePay] = useState(canUseApplePay)
  const method = picked && methods.includes(picked) ? picked : methods[0]
  const hasTabs = methods.length > 1
  const { CardForm, ApplePay } = forms
  const price = tariff.price.dueNow
  const terms = <p className={styles.terms}>{tariff.disclosure}</p>
  const panelProps = (name: Method) =>
    hasTabs ? { id: `${id}${name}`, role: 'tabpanel', 'aria-labelledby': `${id}${name}-tab` } : {}

  function pick(next: Method) {
    if (busy) return
    setPicked(next)
    onSwitch()
  }

  return (
    <>
      {hasTabs && (
        <Tabs
          className={styles.tabs}
          variant="fullWidth"
          aria-label={t('checkout.methods')}
          selectionFollowsFocus
          value={method}
          onChange={(_event, value: Method) => pick(value)}
        >
          {methods.map((name) => (
            <Tab
              key={name}
              value={name}
              id={`${id}${name}-tab`}
              aria-controls={name === method ? `${id}${name}` : undefined}
              icon={<Icon path={icons[name]} size={20} />}
              iconPosition="start"
              label={<span>{t(`checkout.${name}Tab`)}</span>}
            />
          ))}
        </Tabs>
      )}
      {notice}
      {methods.includes('card') && (
        // Hidden, not removed, so that a look at the other tab keeps what was typed.
        <div {...panelProps('card')} hidden={method !== 'card'}>
          <CardForm submit={(send) => onPay('solid', send)}>
            {method === 'card' && (
              <>
                {terms}
                <Button type="submit" data-action="pay" busy={busy}>
                  <span>{t('checkout.pay', { price })}</span>
                </Button>
              </>
            )}
          </CardForm>
        </div>
      )}
      {method === 'paypal' && (
        <div {...panelProps('paypal')} className={styles.stack}>
          <p className={styles.hint}>{t('checkout.paypalHelp')}</p>
          {terms}
          <Button className={styles.paypal} data-action="pay" busy={busy} onClick={onPaypal}>
            <span>{t('checkout.payWithPaypal', { price })}</span>
          </Button>
          {hasApplePay && ApplePay && (
            <ApplePay tariff={tariff} email={email} busy={busy} submit={(send) => onPay('apple', send)} />
          )}
        </div>
      )}
    </>
  )
}
