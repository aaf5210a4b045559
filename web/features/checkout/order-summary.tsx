import type { Tariff } from '#core/model/sale.ts'
import { useT } from '#web/shared/page-context.tsx'
import styles from './checkout.module.css'

export function OrderSummary({ tariff }: { tariff: Tariff }) {
  const t = useT()
  const { name, price, introductoryDiscount, trialPeriod, trialInterval, trialPrice } = tariff
  return (
    <dl className={styles.summary}>
      <div>
        <dt>{t('checkout.plan', { plan: name })}</dt>
        <dd>
          {trialPeriod
            ? t(`paywall.${trialPeriod}Trial`, { count: trialInterval, price: trialPrice })
            : (price.regular ?? price.main)}
        </dd>
      </div>
      {introductoryDiscount && !trialPeriod && (
        <div className={styles.saving}>
          <dt>{t('checkout.discount', { percent: introductoryDiscount.percents })}</dt>
          <dd>{t('checkout.minus', { price: introductoryDiscount.value })}</dd>
        </div>
      )}
      <div className={styles.total}>
        <dt>
          <span>{t('checkout.total')}</span> <small>{t('checkout.taxIncluded')}</small>
        </dt>
        <dd>{price.dueNow}</dd>
      </div>
    </dl>
  )
}
