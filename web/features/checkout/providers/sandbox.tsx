import Drawer from '@mui/material/Drawer'
import { useId, useState } from 'react'
import { createPortal } from 'react-dom'
import { payingCard } from '#core/billing/test-cards.ts'
import { Button } from '#web/shared/button.tsx'
import { useT } from '#web/shared/page-context.tsx'
import type { ProviderFormProps, Wallets } from '#web/shared/payment/provider-form.ts'
import { SandboxCardForm } from '#web/shared/payment/sandbox-card-form.tsx'
import { useSandboxPayment } from '#web/shared/payment/use-sandbox-payment.tsx'
import type { ProviderForms } from './provider.ts'
import styles from './sandbox.module.css'

type Wallet = 'apple' | 'google'

const buttonStrings = { apple: 'checkout.payWithApple', google: 'checkout.payWithGoogle' }

function canUseApplePay(): boolean {
  try {
    const { ApplePaySession } = window as { ApplePaySession?: { canMakePayments(): boolean } }
    return ApplePaySession?.canMakePayments() === true
  } catch {
    // Safari throws on an insecure page.
    return false
  }
}

/** Roughly where the real ones show. */
function walletsHere(): Wallet[] {
  if (canUseApplePay()) return ['apple', 'google']
  return /Android/.test(navigator.userAgent) ? ['google'] : []
}

type WalletProps = Pick<Wallets, 'tariff' | 'email'> & Pick<ProviderFormProps, 'busy' | 'submit'>

function SandboxWallet({ method, tariff, email, busy, submit }: WalletProps & { method: Wallet }) {
  const t = useT()
  const headingId = useId()
  const [isOpen, setOpen] = useState(false)
  const { sendCard } = useSandboxPayment()
  const price = tariff.price.dueNow
  const rows = [
    [t('checkout.appleCard'), `•••• ${payingCard.slice(-4)}`],
    [t('checkout.appleContact'), email],
    [t('checkout.appleTotal'), price],
  ]

  function confirm() {
    setOpen(false)
    void submit(sendCard(payingCard), { method })
  }

  return (
    <>
      <Button className={styles.black} busy={busy} onClick={() => setOpen(true)}>
        <span>{t(buttonStrings[method], { price })}</span>
      </Button>
      <Drawer
        anchor="bottom"
        open={isOpen}
        onClose={() => setOpen(false)}
        slotProps={{
          paper: {
            role: 'dialog',
            'aria-labelledby': headingId,
            sx: { maxWidth: 440, marginInline: 'auto', borderRadius: '20px 20px 0 0' },
          },
        }}
      >
        <div className={styles.sheet}>
          <h2 id={headingId}>{t(`checkout.${method}Title`)}</h2>
          <dl>
            {rows.map(([label, value]) => (
              <div key={label}>
                <dt>{label}</dt>
                <dd>{value}</dd>
              </div>
            ))}
          </dl>
          <p>{tariff.disclosure}</p>
          <Button className={styles.black} onClick={confirm}>
            {t('checkout.appleConfirm', { price })}
          </Button>
          <Button variant="quiet" onClick={() => setOpen(false)}>
            {t('checkout.appleCancel')}
          </Button>
        </div>
      </Drawer>
    </>
  )
}

function SandboxForm({ hasFields, wallets, busy, submit, children }: ProviderFormProps) {
  const [methods] = useState(walletsHere)
  return (
    <>
      {hasFields && <SandboxCardForm submit={(send) => void submit(send)}>{children}</SandboxCardForm>}
      {wallets?.isShown &&
        createPortal(
          methods.map((method) => <SandboxWallet key={method} {...wallets} {...{ method, busy, submit }} />),
          wallets.slot,
        )}
    </>
  )
}

export const sandbox: ProviderForms = { CardForm: SandboxForm }
