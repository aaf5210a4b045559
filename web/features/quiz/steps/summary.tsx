import type { CSSProperties } from 'react'
import type { Level } from '#core/model/quiz.ts'
import { seenAnswer } from '#core/steps/seen.ts'
import { levelAt, percentOn } from '#core/steps/summary.ts'
import { CopyText } from '#web/shared/copy-text.tsx'
import { FactGrid } from '#web/shared/fact-grid.tsx'
import { useT } from '#web/shared/page-context.tsx'
import { NextButton, SmallPrint, StepHeading } from '../step-parts.tsx'
import type { StepViewProps } from '../step-view.ts'
import { RingArc } from './ring-arc.tsx'
import { Teaser } from './teaser.tsx'
import styles from './dashboards.module.css'

const angleAt = (score: number) => (score / 100 - 0.5) * Math.PI
/** The gauge is the upper half of a ring. Its bands stop short, to leave room for their round ends. */
const turnAt = (score: number) => 50 + score / 2
const bandInset = 1.9
const colorOf = (level: Level | undefined) => `var(--${level?.color ?? 'primary'})`

function Gauge({ levels, score }: { levels: Level[]; score: number }) {
  return (
    <svg viewBox="-110 -110 220 118" aria-hidden="true">
      {levels.map((level, index) => (
        <RingArc
          key={index}
          r={93}
          from={turnAt(level.from) + bandInset}
          to={turnAt(levels[index + 1]?.from ?? 100) - bandInset}
          stroke={colorOf(level)}
          strokeWidth={18}
          strokeLinecap="round"
          opacity={level === levelAt(levels, score) ? 1 : 0.3}
        />
      ))}
      <circle
        className={styles.pointer}
        cy="-93"
        r="10.5"
        style={{ rotate: `${angleAt(Math.min(Math.max(score, 4), 96))}rad` }}
      />
    </svg>
  )
}

export const Summary = (props: StepViewProps<'dashboard_static'>) =>
  props.step.locked ? <Teaser {...props} /> : <ScoreSummary {...props} />

function ScoreSummary({ step, visited, submit }: StepViewProps<'dashboard_static'>) {
  const t = useT()
  const score = percentOn(step.scales, visited)
  const level = levelAt(step.levels, score)
  return (
    <>
      <StepHeading step={step} />
      <div className={styles.card} style={{ '--accent': colorOf(level) } as CSSProperties}>
        <div
          className={styles.gauge}
          role="meter"
          aria-label={step.scoreLabel}
          aria-valuenow={score}
          aria-valuemin={0}
          aria-valuemax={100}
          aria-valuetext={`${level?.label ?? ''}, ${t('quiz.outOf100', { score })}`}
        >
          <Gauge levels={step.levels} score={score} />
          <div>
            <span>{step.scoreLabel}</span>
            <strong>{level?.label}</strong>
            <span>{t('quiz.outOf100', { score })}</span>
          </div>
        </div>
        {level && (
          <p className={styles.verdict}>
            <CopyText copy={level.text} />
          </p>
        )}
      </div>
      <ul className={styles.card}>
        {step.scales.map((scale) => {
          const percent = percentOn([scale], visited)
          return (
            <li key={scale.key} className={styles.scale}>
              <span>{scale.label}</span>
              <b>{t('quiz.percent', { percent })}</b>
              <div>
                <div style={{ width: `${percent}%`, background: colorOf(levelAt(step.levels, percent)) }} />
              </div>
            </li>
          )
        })}
      </ul>
      <FactGrid facts={step.facts} />
      <SmallPrint copy={step.disclaimer} />
      <NextButton step={step} onClick={() => submit(seenAnswer(step.id))} />
    </>
  )
}
