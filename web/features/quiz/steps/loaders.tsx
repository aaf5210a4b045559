import type { Review } from '#core/model/copy.ts'
import type { StepOf } from '#core/model/quiz.ts'
import { seenAnswer } from '#core/steps/seen.ts'
import { Claims } from '#web/shared/claims.tsx'
import { useFill } from '#web/shared/copy-text.tsx'
import { checkIcon, Icon } from '#web/shared/icon.tsx'
import { useT } from '#web/shared/page-context.tsx'
import { ReviewCard } from '#web/shared/review-card.tsx'
import { Body, StepHeading, StepImage } from '../step-parts.tsx'
import type { StepViewProps } from '../step-view.ts'
import { useLoading } from './use-loading.ts'
import styles from './loaders.module.css'

function useStages(stages: StepOf<'processing'>['stages'], onDone: () => void) {
  const fill = useFill()
  const secondsBefore = (index: number) =>
    stages.slice(0, index).reduce((sum, stage) => sum + stage.seconds, 0)
  const total = secondsBefore(stages.length)
  const elapsed = useLoading(total, onDone)
  const percentOf = (part: number, whole: number) => Math.round(Math.min(Math.max(part / whole, 0), 1) * 100)
  return {
    percent: percentOf(elapsed, total),
    stages: stages.map((stage, index) => ({
      label: fill(stage.label),
      percent: percentOf(elapsed - secondsBefore(index), stage.seconds),
    })),
  }
}

function Bar({ percent }: { percent: number }) {
  return (
    <div className={styles.track}>
      <div style={{ transform: `translateX(${percent - 100}%)` }} />
    </div>
  )
}

function Reviews({ reviews }: { reviews: Review[] }) {
  return (
    <div className={styles.reviews}>
      {reviews.map((review, index) => (
        <ReviewCard key={index} review={review} />
      ))}
    </div>
  )
}

export function BreakLoader({ step, submit }: StepViewProps<'break_loader'>) {
  const elapsed = useLoading(step.seconds, () => submit(seenAnswer(step.id)))
  return (
    <>
      <StepImage step={step} large />
      <StepHeading step={step} />
      <Body copy={step.body} />
      <Bar percent={(elapsed / step.seconds) * 100} />
    </>
  )
}

export function Processing({ step, submit }: StepViewProps<'processing' | 'processing_with_feedbacks'>) {
  const t = useT()
  const { stages } = useStages(step.stages, () => submit(seenAnswer(step.id)))
  return (
    <>
      <StepImage step={step} />
      <StepHeading step={step} />
      <ol className={styles.stages}>
        {stages.map(({ label, percent }, index) => (
          <li key={index}>
            <span>{label}</span>
            {percent === 100 ? (
              <Icon className={styles.done} path={checkIcon} />
            ) : (
              <b>{t('quiz.percent', { percent })}</b>
            )}
            <Bar percent={percent} />
          </li>
        ))}
      </ol>
      {'reviews' in step && <Reviews reviews={step.reviews} />}
    </>
  )
}

export function ProcessingWithCircle({ step, submit }: StepViewProps<'processing_with_circle_and_reviews'>) {
  const t = useT()
  const { stages, percent } = useStages(step.stages, () => submit(seenAnswer(step.id)))
  return (
    <>
      <StepHeading step={step} />
      <div className={styles.circle}>
        <svg viewBox="0 0 100 100" aria-hidden="true">
          <circle cx="50" cy="50" r="45" />
          <circle
            cx="50"
            cy="50"
            r="45"
            pathLength="100"
            strokeDasharray="100"
            strokeDashoffset={100 - percent}
          />
        </svg>
        <b>{t('quiz.percent', { percent })}</b>
      </div>
      <p className={styles.status} role="status">
        {(stages.find((stage) => stage.percent < 100) ?? stages.at(-1))?.label}
      </p>
      <Claims claims={step.claims} />
      <Reviews reviews={step.reviews} />
    </>
  )
}
