import Skeleton from '@mui/material/Skeleton'
import { useT } from '#web/shared/page-context.tsx'
import { PaymentNotice } from '#web/shared/payment/payment-notice.tsx'
import styles from './providers.module.css'

export function FieldsLoading() {
  const t = useT()
  return (
    <div className={styles.loading} role="status">
      <span className="visually-hidden">{t('checkout.formLoading')}</span>
      <Skeleton variant="rounded" height={56} />
      <Skeleton variant="rounded" height={56} />
      <Skeleton variant="rounded" height={56} />
    </div>
  )
}

export function FormFailed({ onRetry }: { onRetry(): void }) {
  const t = useT()
  return (
    <PaymentNotice tone="error" title={t('checkout.formFailedTitle')} text={t('checkout.formFailedText')}>
      <button type="button" data-action="retry" onClick={onRetry}>
        {t('checkout.formRetry')}
      </button>
    </PaymentNotice>
  )
}
