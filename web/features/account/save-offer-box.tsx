import type { SaveOffer } from '#core/model/site.ts'
import { Button } from '#web/shared/button.tsx'
import { CopyText } from '#web/shared/copy-text.tsx'
import { ErrorNotice } from '#web/shared/error-notice.tsx'
import { useT } from '#web/shared/page-context.tsx'
import { useAction } from '#web/shared/ui-slice.ts'
import { acceptSaveOffer } from './account-actions.ts'
import type { TaskProps } from './outcome.ts'
import { useWording } from './use-wording.ts'
import styles from './account.module.css'

export function SaveOfferBox({ id, offer, onDone }: TaskProps & { id: string; offer: SaveOffer }) {
  const t = useT()
  const { date } = useWording()
  const accept = useAction(acceptSaveOffer)

  async function stay() {
    const extended = await accept.run(id)
    if (!extended) return
    await onDone({
      tone: 'success',
      title: t('account.offerTaken', { count: offer.freeDays }),
      text: t('account.offerTakenText', { date: date(extended.next_charge_at ?? extended.access_until) }),
    })
  }

  return (
    <div className={styles.offer}>
      <h2>
        <CopyText copy={offer.heading} />
      </h2>
      <p>
        <CopyText copy={offer.text} />
      </p>
      <ErrorNotice error={accept.error} />
      <Button variant="secondary" data-action="accept" busy={accept.isPending} onClick={stay}>
        {offer.buttonText}
      </Button>
    </div>
  )
}
