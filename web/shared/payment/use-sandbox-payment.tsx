import Dialog from '@mui/material/Dialog'
import { useId, useState } from 'react'
import { api } from '../api.ts'
import { Button } from '../button.tsx'
import { Icon, lockIcon } from '../icon.tsx'
import { useT } from '../page-context.tsx'
import type { SendPayment } from './attempt.ts'
import styles from './payment.module.css'

/** Pays with a test card. Render `challengeDialog`, which stands in for the bank's 3-D Secure page. */
export function useSandboxPayment() {
  const t = useT()
  const headingId = useId()
  const [challenge, setChallenge] = useState<{ answer(passed: boolean): void }>()

  const sendCard =
    (card: string): SendPayment =>
    async ({ order_id }) => {
      let payment = await api('POST /sandbox/pay', { order_id, card })
      if (payment.status === 'challenge') {
        const passed = await new Promise<boolean>((answer) => setChallenge({ answer }))
        setChallenge(undefined)
        payment = await api('POST /sandbox/challenge', { order_id, passed })
      }
      return payment.status === 'declined' ? { declineCode: payment.decline_code ?? '0.01' } : {}
    }

  const challengeDialog = challenge && (
    <Dialog
      open
      maxWidth="xs"
      aria-labelledby={headingId}
      onClose={(_event, reason) => reason === 'escapeKeyDown' && challenge.answer(false)}
    >
      <div className={styles.challenge}>
        <Icon path={lockIcon} size={56} />
        <h2 id={headingId}>{t('checkout.challengeTitle')}</h2>
        <p>{t('checkout.challengeText')}</p>
        <Button onClick={() => challenge.answer(true)}>{t('checkout.challengePass')}</Button>
        <Button variant="secondary" onClick={() => challenge.answer(false)}>
          {t('checkout.challengeFail')}
        </Button>
      </div>
    </Dialog>
  )

  return { sendCard, challengeDialog }
}
