import { useId } from 'react'
import type { Tariff } from '#core/model/sale.ts'
import { follows } from '#core/selling-rules/rules.ts'
import { checkIcon, Icon, lockIcon } from '#web/shared/icon.tsx'
import { usePage, useT } from '#web/shared/page-context.tsx'
import styles from './tariff-chooser.module.css'

export interface TariffChoiceProps {
  tariffs: Tariff[]
  chosen: Tariff
  onChoose(tariff: Tariff): void
}

function PriceNow({ tariff, isTotalFirst }: { tariff: Tariff; isTotalFirst: boolean }) {
  const t = useT()
  const { price, trialPeriod, trialInterval, trialPrice, introductoryDiscount } = tariff
  if (trialPeriod) {
    return <strong>{t(`paywall.${trialPeriod}Trial`, { count: trialInterval, price: trialPrice })}</strong>
  }
  return (
    <>
      {introductoryDiscount && !isTotalFirst && (
        <>
          <span className="visually-hidden">{t('paywall.regularPrice')}</span>
          <s>{price.regular ?? price.main}</s>
        </>
      )}
      <strong>{t('paywall.today', { price: price.dueNow })}</strong>
    </>
  )
}

function TariffCard({ tariff }: { tariff: Tariff }) {
  const t = useT()
  const isTotalFirst = follows(usePage().region, 'kr-display')
  const percent = tariff.introductoryDiscount?.percents
  return (
    <>
      {tariff.badge && <span className={styles.badge}>{tariff.badge}</span>}
      <span className={styles.title}>
        <strong>{tariff.name}</strong>
        {percent !== undefined && <span className={styles.saving}>{t('paywall.save', { percent })}</span>}
      </span>
      <span className={styles.now}>
        <PriceNow tariff={tariff} isTotalFirst={isTotalFirst} />
        {isTotalFirst && <small>{t('checkout.taxIncluded')}</small>}
      </span>
      <span className={styles.renewal}>{tariff.renewal}</span>
      {!isTotalFirst && (
        <span className={styles.daily}>
          {tariff.price.dividedCrossed && <s aria-hidden="true">{tariff.price.dividedCrossed}</s>}
          <strong>{tariff.price.divided}</strong>
          <span>{t('paywall.perDay')}</span>
        </span>
      )}
    </>
  )
}

/** A page may repeat the chooser. Only the first `isMarked`, so that `data-tariff` names one element. */
export function TariffChooser({
  tariffs,
  chosen,
  onChoose,
  isMarked,
}: TariffChoiceProps & { isMarked: boolean }) {
  const t = useT()
  const group = useId()
  return (
    <>
      <div role="radiogroup" aria-label={t('paywall.plans')} className={styles.tariffs}>
        {tariffs.map((tariff, position) => (
          // Keyed by position, so that the keyboard's focus survives the swap of sets.
          <label
            key={position}
            className={styles.tariff}
            data-tariff={isMarked ? tariff.id : undefined}
            data-chosen={tariff.id === chosen.id || undefined}
          >
            <input
              type="radio"
              name={group}
              checked={tariff.id === chosen.id}
              onChange={() => onChoose(tariff)}
            />
            <TariffCard tariff={tariff} />
          </label>
        ))}
      </div>
      <p className={styles.terms}>{chosen.disclosure}</p>
      <ul className={styles.assurances}>
        <li>
          <Icon path={lockIcon} size={18} />
          <span>{t('paywall.secure')}</span>
        </li>
        <li>
          <Icon path={checkIcon} size={18} />
          <span>{t('paywall.cancelOnline')}</span>
        </li>
      </ul>
    </>
  )
}
