import { useState } from 'react'
import type { Profile } from '#core/api/account-routes.ts'
import { hasPaymentUnderWay } from '#web/shared/auth/guards.ts'
import { mailSignInLink } from '#web/shared/auth/mail-actions.ts'
import { Button, ButtonLink } from '#web/shared/button.tsx'
import { ErrorNotice } from '#web/shared/error-notice.tsx'
import { Notice } from '#web/shared/notice.tsx'
import { usePage, useT } from '#web/shared/page-context.tsx'
import { funnelHome } from '#web/shared/saved-progress.ts'
import { useAction } from '#web/shared/ui-slice.ts'
import { Card } from './card.tsx'
import { useWording } from './use-wording.ts'
import styles from './account.module.css'

export const awaitsFirstPayment = (user: Profile) => user.subscriptions.length === 0 && hasPaymentUnderWay()

export function NoPlanCard({ user }: { user: Profile }) {
  const t = useT()
  const { href } = usePage()
  const { date } = useWording()
  const endedAt = user.subscriptions
    .filter((each) => each.type === 'subscription')
    .map((each) => each.access_until)
    .sort()
    .at(-1)

  return (
    <Card title={t('account.noPlanTitle')}>
      <p className={styles.muted}>
        {endedAt ? t('account.endedText', { date: date(endedAt) }) : t('account.noPlanText')}
      </p>
      {awaitsFirstPayment(user) && <Notice text={t('account.confirmingText')} />}
      <ButtonLink href={href(funnelHome())}>{t('account.getPlan')}</ButtonLink>
    </Card>
  )
}

/** Someone paid with this address from another browser, so the purchase shows only after a mailed link is opened. */
export function MailboxProofCard({ user: { email } }: { user: Profile }) {
  const t = useT()
  const { language } = usePage()
  const mail = useAction(mailSignInLink)
  const [wasSent, setSent] = useState(false)

  return (
    <Card title={t('account.proofTitle')}>
      <p className={styles.muted}>{t('account.proofText', { email })}</p>
      {wasSent && <Notice role="status" tone="success" text={t('account.proofSent')} />}
      <ErrorNotice error={mail.error} />
      <Button
        data-action="mail-link"
        busy={mail.isPending}
        onClick={async () => setSent(Boolean(await mail.run({ login: email, language })))}
      >
        {t(wasSent ? 'auth.sendAgain' : 'auth.sendLink')}
      </Button>
    </Card>
  )
}
