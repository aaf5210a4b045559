import { useState, type MouseEvent } from 'react'
import { isIos } from '#core/devices.ts'
import type { Offer } from '#core/model/sale.ts'
import { follows, orderButtonKey } from '#core/selling-rules/rules.ts'
import { Button } from '#web/shared/button.tsx'
import { CopyText } from '#web/shared/copy-text.tsx'
import { checkIcon, Icon } from '#web/shared/icon.tsx'
import { ItemList } from '#web/shared/item-list.tsx'
import { OrderFacts } from '#web/shared/order-facts.tsx'
import { usePage, useT } from '#web/shared/page-context.tsx'
import { CardErrorNotice } from '#web/shared/payment/card-error-notice.tsx'
import { PaymentNotice } from '#web/shared/payment/payment-notice.tsx'
import { Picture } from '#web/shared/picture.tsx'
import { wait } from '#web/shared/retry.ts'
import { buyOffer, type OfferBuyer, type OfferOutcome } from './buy-offer.ts'
import styles from './offer.module.css'

interface Props {
  offer: Offer
  buyer: OfferBuyer
  onOutcome(outcome: OfferOutcome): void
  onPass(): void
}

const confirmationMs = 700

/** The second half of a double click, begun on the screen before, must not answer this offer. */
const once = (act: () => unknown) => (event: MouseEvent) => event.detail <= 1 && act()

function OutcomeNotice({ outcome }: { outcome: OfferOutcome }) {
  const t = useT()
  if (outcome.kind === 'added') return null
  if (outcome.kind === 'declined') {
    return (
      <>
        <CardErrorNotice code={outcome.code} />
        <p>{t('offers.declinedText')}</p>
      </>
    )
  }
  const kind = outcome.kind === 'signedOut' ? 'unavailable' : outcome.kind
  return (
    <PaymentNotice
      tone={kind === 'pending' ? 'info' : 'error'}
      title={t(`offers.${kind}Title`)}
      text={t(`offers.${kind}Text`)}
    />
  )
}

export function OfferScreen({ offer, buyer, onOutcome, onPass }: Props) {
  const t = useT()
  const { region } = usePage()
  const isEven = follows(region, 'kr-display')
  const [isBusy, setBusy] = useState(false)
  const [outcome, setOutcome] = useState<OfferOutcome>()
  const { heading, subHeading, image, items } = (isIos(navigator.userAgent) && offer.ios) || offer
  const isAdded = outcome?.kind === 'added'
  const isPending = outcome?.kind === 'pending'

  async function accept() {
    setBusy(true)
    setOutcome(undefined)
    const result = await buyOffer(offer, buyer)
    setBusy(false)
    setOutcome(result)
    onOutcome(result)
    if (result.kind !== 'added') return
    await wait(confirmationMs)
    onPass()
  }

  return (
    <div className={styles.offer}>
      <div className={styles.pitch}>
        {image && <Picture className={styles.picture} image={image} width={400} />}
        <h1>
          <CopyText copy={heading} />
        </h1>
        {subHeading && (
          <p>
            <CopyText copy={subHeading} />
          </p>
        )}
      </div>
      {items.length > 0 && <ItemList items={items} />}
      <OrderFacts product={offer} />
      <div className={styles.decision}>
        {outcome && <OutcomeNotice outcome={outcome} />}
        <div className={styles.product}>
          <div>
            <strong>{offer.name}</strong>
            <span>{t(offer.type === 'one-time' ? 'offers.oneTime' : 'offers.recurring')}</span>
          </div>
          <strong>{offer.price}</strong>
        </div>
        <p>
          <span>{offer.disclosure}</span> <span>{t('offers.savedMethod')}</span>
        </p>
        {isAdded ? (
          <div key="added" className={styles.added} role="alert">
            <Icon path={checkIcon} />
            <span>{t('offers.added')}</span>
          </div>
        ) : (
          <div className={styles.answers}>
            <Button variant="secondary" data-action="skip" disabled={isBusy} onClick={once(onPass)}>
              <span>{t(isPending ? 'offers.next' : 'offers.skip')}</span>
            </Button>
            {!isPending && (
              <Button
                variant={isEven ? 'secondary' : 'primary'}
                data-action="accept"
                busy={isBusy}
                onClick={once(accept)}
              >
                <span>{t(orderButtonKey(region, 'offers.accept'), { price: offer.price })}</span>
              </Button>
            )}
          </div>
        )}
      </div>
    </div>
  )
}
