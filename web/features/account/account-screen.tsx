'use client'

import Skeleton from '@mui/material/Skeleton'
import { useState } from 'react'
import { ErrorNotice } from '#web/shared/error-notice.tsx'
import { accountIcon } from '#web/shared/icon.tsx'
import { Notice } from '#web/shared/notice.tsx'
import { useT } from '#web/shared/page-context.tsx'
import { Panel } from '#web/shared/panel.tsx'
import type { AnyProviderForm } from '#web/shared/payment/provider-form.ts'
import { activeAddOns } from './add-ons-card.tsx'
import { CancelView } from './cancel-view.tsx'
import { CardView } from './card-view.tsx'
import { EmailView } from './email-view.tsx'
import { EraseView } from './erase-view.tsx'
import type { Outcome } from './outcome.ts'
import { Overview, type Extras } from './overview.tsx'
import { PasswordView } from './password-view.tsx'
import { useCurrentUser } from './use-current-user.ts'
import { closeView, useView } from './use-view.ts'
import styles from './account.module.css'

function Loading() {
  const t = useT()
  return (
    <div className={styles.page} aria-busy="true">
      <h1 className="visually-hidden">{t('account.loading')}</h1>
      <div className={styles.head}>
        <Skeleton variant="circular" width={56} height={56} />
        <Skeleton variant="rounded" width={190} height={40} />
      </div>
      <div className={styles.cards}>
        <Skeleton variant="rounded" height={420} sx={{ borderRadius: '20px' }} />
        <Skeleton variant="rounded" height={420} sx={{ borderRadius: '20px' }} />
      </div>
    </div>
  )
}

interface Props extends Extras {
  /** The extras are still loading, and would move the cards under a finger. */
  isWaiting: boolean
  CardForm: AnyProviderForm
}

function Account({ isWaiting, CardForm, ...extras }: Props) {
  const t = useT()
  const view = useView()
  const [outcome, setOutcome] = useState<Outcome>()
  const [lastView, setLastView] = useState(view)
  const { user, subscription, error, reload } = useCurrentUser({ isInTask: view !== '' })
  if (view !== lastView) {
    setLastView(view)
    if (view) setOutcome(undefined)
  }

  async function onDone(next: Outcome) {
    setOutcome(next)
    closeView()
    await reload()
  }

  if (error) {
    return (
      <Panel takesFocus icon={accountIcon} title={t('account.title')}>
        {outcome && <Notice role="status" {...outcome} />}
        <ErrorNotice error={error} onRetry={() => void reload()} />
      </Panel>
    )
  }
  if (!user) return <Loading />

  const renewing = user.subscriptions.filter(({ state }) => state !== 'cancelling' && state !== 'ended')
  const plan = subscription ?? renewing.find(({ type }) => type === 'subscription')
  const toCancel = renewing.find(({ id }) => view === `cancel/${id}`)
  if (toCancel) {
    const hasAddOns = activeAddOns(user).some((addOn) => !addOn.cancelled_at)
    return <CancelView key={toCancel.id} subscription={toCancel} hasAddOns={hasAddOns} onDone={onDone} />
  }
  if (view === 'card' && plan) return <CardView id={plan.id} CardForm={CardForm} onDone={onDone} />
  if (view === 'password') return <PasswordView user={user} onDone={onDone} />
  if (view === 'email') return <EmailView user={user} onDone={onDone} />
  if (view === 'erase') return <EraseView user={user} />
  if (isWaiting) return <Loading />
  return <Overview {...extras} user={user} plan={plan} outcome={outcome} onDone={onDone} />
}

export const AccountScreen = (props: Props) => (
  <div data-screen="account">
    <Account {...props} />
  </div>
)
