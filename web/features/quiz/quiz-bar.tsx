import type { ReactNode } from 'react'
import type { Position } from '#core/quiz/replay.ts'
import { backIcon, Icon } from '#web/shared/icon.tsx'
import { useT } from '#web/shared/page-context.tsx'
import styles from './quiz-bar.module.css'

interface Props {
  position: Position
  current: NonNullable<Position['current']>
  onBack(): void
  timer: ReactNode
}

/** Back, the block's title, the timer, and one stretch of progress for each block. */
export function QuizBar({ position, current: { step, block }, onBack, timer }: Props) {
  const t = useT()
  const hasBack = position.previousId !== undefined && !step.shouldHideBack
  const own = step.isProgressHidden ? undefined : position.progress.find((each) => each.blockId === block.id)
  if (!hasBack && !own && !timer) return null
  const counter = own && (
    <span aria-hidden="true">
      {t('quiz.counter', { step: Math.min(own.answered + 1, own.total), total: own.total })}
    </span>
  )
  return (
    <div className={styles.bar}>
      {hasBack && (
        <button
          type="button"
          className={styles.back}
          data-action="back"
          aria-label={t('quiz.back')}
          onClick={onBack}
        >
          <Icon path={backIcon} />
        </button>
      )}
      {own && (
        <span className={styles.title}>
          <span>{block.title}</span> {timer && counter}
        </span>
      )}
      <div className={styles.side}>{timer || counter}</div>
      {own && (
        <div
          className={styles.progress}
          role="progressbar"
          aria-label={block.title ?? t('quiz.progress')}
          aria-valuemin={0}
          aria-valuemax={100}
          aria-valuenow={Math.round(own.percent)}
        >
          {position.progress.map(({ blockId, percent }) => (
            <div key={blockId}>
              <div style={{ transform: `translateX(${percent - 100}%)` }} />
            </div>
          ))}
        </div>
      )}
    </div>
  )
}
