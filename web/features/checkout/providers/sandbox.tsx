import Drawer from '@mui/material/Drawer'
import { useId, useState } from 'react'
import { payingCard } from '#core/billing/test-cards.ts'
import { Button } from '#web/shared/button.tsx'
import { useT } from '#web/shared/page-context.tsx'
import { SandboxCardForm } from '#web/shared/payment/sandbox-card-form.tsx'
import { useSandboxPayment } from '#web/shared/payment/use-sandbox-payment.tsx'
import type { ProviderForms, WalletProps } from './provider.ts'
import styles from './sandbox.module.css'

function SandboxApplePay({ tariff, email, busy, submit }: WalletProps) {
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
    submit(sendCard(payingCard))
  }

  return (
    <>
      <Button className={styles.black} busy={busy} onClick={() => setOpen(true)}>
        <span>{t('checkout.payWithApple', { price })}</span>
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
          <h2 id={headingId}>{t('checkout.appleTitle')}</h2>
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

export const sandbox: ProviderForms = { CardForm: SandboxCardForm, ApplePay: SandboxApplePay }
