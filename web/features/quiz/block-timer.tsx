import type { Timer } from '#core/model/copy.ts'
import { readTimer } from '#core/quiz/timer.ts'
import { Button } from '#web/shared/button.tsx'
import { clockIcon, Icon } from '#web/shared/icon.tsx'
import { useT } from '#web/shared/page-context.tsx'
import { track } from '#web/shared/track.ts'
import { minutesAndSeconds, useNow } from '#web/shared/use-now.ts'
import styles from './quiz-bar.module.css'

function showModal(dialog: HTMLDialogElement | null) {
  dialog?.showModal()
  if (dialog) track('timer_popup_view')
}

export function BlockTimer({
  timer,
  startedAt,
  onTimeUp,
}: {
  timer: Timer
  startedAt: number
  onTimeUp(): void
}) {
  const t = useT()
  const { seconds, isExpired } = readTimer(timer, startedAt, useNow())
  return (
    <>
      <span
        className={styles.timer}
        role="timer"
        aria-label={timer.variant === 'limited' ? t('quiz.timeLeft') : t('quiz.timeTaken')}
      >
        <Icon path={clockIcon} size={18} />
        <span>{minutesAndSeconds(seconds)}</span>
      </span>
      {isExpired && (
        <dialog ref={showModal} className={styles.popup} aria-labelledby="time-up" onClose={onTimeUp}>
          <h2 id="time-up">{t('quiz.timeUpHeading')}</h2>
          <p>{t('quiz.timeUpText')}</p>
          <Button data-action="next" onClick={onTimeUp}>
            {t('quiz.timeUpButton')}
          </Button>
        </dialog>
      )}
    </>
  )
}
