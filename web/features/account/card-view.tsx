import { useState } from 'react'
import { Button } from '#web/shared/button.tsx'
import { ErrorNotice } from '#web/shared/error-notice.tsx'
import { useT } from '#web/shared/page-context.tsx'
import { Panel } from '#web/shared/panel.tsx'
import type { SendPayment } from '#web/shared/payment/attempt.ts'
import { CardErrorNotice, cardIcon } from '#web/shared/payment/card-error-notice.tsx'
import { SandboxCardForm } from '#web/shared/payment/sandbox-card-form.tsx'
import { useAction } from '#web/shared/ui-slice.ts'
import { changeCard } from './account-actions.ts'
import { BackLink } from './back-link.tsx'
import type { TaskProps } from './outcome.ts'

export function CardView({ id, onDone }: TaskProps & { id: string }) {
  const t = useT()
  const change = useAction(changeCard)
  const [declineCode, setDeclineCode] = useState<string>()

  async function submit(send: SendPayment) {
    setDeclineCode(undefined)
    const result = await change.run({ id, send })
    if (result?.status === 'declined') setDeclineCode(result.code)
    if (result?.status === 'saved') await onDone({ tone: 'success', title: t('account.cardSaved') })
    if (result?.status === 'pending') {
      await onDone({ tone: 'info', title: t('account.cardPending'), text: t('account.cardPendingText') })
    }
  }

  return (
    <Panel
      takesFocus
      icon={cardIcon}
      title={t('account.changeCard')}
      text={t('account.changeCardText')}
      links={<BackLink />}
    >
      <SandboxCardForm submit={(send) => void submit(send)}>
        {declineCode && <CardErrorNotice code={declineCode} />}
        <ErrorNotice error={change.error} />
        <Button type="submit" data-action="next" busy={change.isPending}>
          {t('account.saveCard')}
        </Button>
      </SandboxCardForm>
    </Panel>
  )
}
