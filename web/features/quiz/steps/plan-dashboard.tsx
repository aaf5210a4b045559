import { planOf, type Plan } from '#core/quiz/plan.ts'
import { seenAnswer } from '#core/steps/seen.ts'
import { useFill } from '#web/shared/copy-text.tsx'
import { FactGrid } from '#web/shared/fact-grid.tsx'
import { useT } from '#web/shared/page-context.tsx'
import { NextButton, SmallPrint, StepHeading } from '../step-parts.tsx'
import type { StepViewProps } from '../step-view.ts'
import { RingArc } from './ring-arc.tsx'
import styles from './dashboards.module.css'

const sliceColors = [
  'primary',
  'accentPurple',
  'yellow',
  'accentBlue',
  'accentOrange',
  'accentGreen',
  'accentRed',
]
const sliceColor = (index: number) => `var(--${sliceColors[index % sliceColors.length]})`
const sliceGap = 0.5

function WeekChart({ weeks }: Pick<Plan, 'weeks'>) {
  const t = useT()
  const fill = useFill()
  const most = weeks.at(-1)?.minutes ?? 1
  return (
    <ol className={styles.weeks}>
      {weeks.map(({ minutes, milestone }, index) => (
        <li key={index}>
          <div className={styles.column}>
            <b>{t('quiz.minutes', { minutes })}</b>
            <div style={{ height: `${(minutes / most) * 12}rem`, opacity: 0.4 + (0.6 * minutes) / most }} />
          </div>
          <strong>{t('quiz.week', { week: index + 1 })}</strong>
          <span>{fill(milestone)}</span>
        </li>
      ))}
    </ol>
  )
}

function FocusChart({ focus }: Pick<Plan, 'focus'>) {
  const t = useT()
  const sharesBefore = (index: number) => focus.slice(0, index).reduce((sum, area) => sum + area.share, 0)
  return (
    <div className={styles.focus}>
      <svg viewBox="-50 -50 100 100" aria-hidden="true">
        {focus.map((area, index) => (
          <RingArc
            key={area.key}
            r={40}
            from={sharesBefore(index) + sliceGap}
            to={sharesBefore(index + 1) - sliceGap}
            stroke={sliceColor(index)}
            strokeWidth={19}
            transform="rotate(-90)"
          />
        ))}
      </svg>
      <ul>
        {focus.map((area, index) => (
          <li key={area.key}>
            <i style={{ background: sliceColor(index) }} />
            <span>{area.label}</span>
            <b>{t('quiz.percent', { percent: area.share })}</b>
          </li>
        ))}
      </ul>
    </div>
  )
}

export function PlanDashboard({ step, visited, submit }: StepViewProps<'dashboard'>) {
  const fill = useFill()
  const { weeks, focus } = planOf(step, visited)
  return (
    <>
      <StepHeading step={step} />
      <div className={styles.card}>
        <h2>{fill(step.chartTitle)}</h2>
        <WeekChart weeks={weeks} />
      </div>
      {focus.length > 0 && (
        <div className={styles.card}>
          {step.focusTitle && <h2>{fill(step.focusTitle)}</h2>}
          <FocusChart focus={focus} />
        </div>
      )}
      <FactGrid facts={step.facts} />
      <SmallPrint copy={step.disclaimer} />
      <NextButton step={step} onClick={() => submit(seenAnswer(step.id))} />
    </>
  )
}
