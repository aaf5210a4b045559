import { useId } from 'react'
import { clockIcon, Icon } from '#web/shared/icon.tsx'
import { useT } from '#web/shared/page-context.tsx'
import { minutesAndSeconds } from '#web/shared/use-now.ts'
import styles from './paywall.module.css'

export function Countdown({ secondsLeft, percent }: { secondsLeft: number; percent: number | undefined }) {
  const t = useT()
  const labelId = useId()
  return (
    <div className={styles.countdown} data-ended={secondsLeft === 0 || undefined}>
      {secondsLeft > 0 && (
        <p>
          <Icon path={clockIcon} size={20} />
          <span id={labelId}>{t(percent ? 'paywall.timerDiscount' : 'paywall.timerPrice', { percent })}</span>
          <strong role="timer" aria-labelledby={labelId} translate="no">
            {minutesAndSeconds(secondsLeft)}
          </strong>
        </p>
      )}
      <span role="status">{secondsLeft === 0 ? t('paywall.timerEnded') : ''}</span>
    </div>
  )
}
