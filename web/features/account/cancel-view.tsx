import Skeleton from '@mui/material/Skeleton'
import { useId } from 'react'
import useSWR from 'swr'
import type { Subscription } from '#core/api/billing-routes.ts'
import { api } from '#web/shared/api.ts'
import { cancelSubscription } from '#web/shared/auth/auth-slice.ts'
import { Button } from '#web/shared/button.tsx'
import { ErrorNotice } from '#web/shared/error-notice.tsx'
import { Form } from '#web/shared/form.tsx'
import { usePage, useT } from '#web/shared/page-context.tsx'
import { Panel, stack } from '#web/shared/panel.tsx'
import { useAction } from '#web/shared/ui-slice.ts'
import { BackLink } from './back-link.tsx'
import { cancelIcon, CancelTerms } from './cancel-terms.tsx'
import type { TaskProps } from './outcome.ts'
import { ReasonFields, reasonIn } from './reason-fields.tsx'
import { SaveOfferBox } from './save-offer-box.tsx'
import { useWording } from './use-wording.ts'

interface Props extends TaskProps {
  subscription: Subscription
  hasAddOns: boolean
}

export function CancelView({ subscription: { id, type }, hasAddOns, onDone }: Props) {
  const t = useT()
  const { saveOffer } = usePage().cancellation
  const { cancelTerms } = useWording()
  const cancel = useAction(cancelSubscription)
  // The terms change with the hour and with the save offer, so each opening has a key of its own.
  const preview = useSWR(['cancel-preview', id, useId()], () =>
    api('GET /profile/subscription/cancel-preview', { id }),
  )
  const isMain = type === 'subscription'

  async function send(valueOf: (name: string) => string) {
    const cancellation = await cancel.run({ id, ...reasonIn(valueOf) })
    if (!cancellation) return
    await onDone({
      tone: cancellation.last_renewal ? 'warning' : 'success',
      title: t('account.cancelled'),
      text: cancelTerms(cancellation),
    })
  }

  return (
    <Panel
      takesFocus
      icon={cancelIcon}
      title={t(isMain ? 'account.cancelTitle' : 'account.cancelAddOnTitle')}
      text={isMain && hasAddOns ? t('account.addOnsEndToo') : undefined}
      links={<BackLink />}
    >
      <Form className={stack} onSend={send}>
        {preview.data ? (
          <CancelTerms cancellation={preview.data} />
        ) : (
          !preview.error && <Skeleton variant="rounded" height={96} />
        )}
        <ReasonFields />
        <ErrorNotice error={cancel.error} />
        {/* It waits for the terms, but a failure to load them never stands in the way of cancelling. */}
        <Button
          type="submit"
          data-action="cancel"
          busy={cancel.isPending || !(preview.data || preview.error)}
        >
          {t('account.confirmCancel')}
        </Button>
      </Form>
      {saveOffer && preview.data?.save_offer_available && (
        <SaveOfferBox id={id} offer={saveOffer} onDone={onDone} />
      )}
    </Panel>
  )
}
