import type { CSSProperties } from 'react'
import type { TestOutline } from '#core/model/test.ts'
import { answeredIn, topCategory } from '#core/scoring/score.ts'
import { seenAnswer } from '#core/steps/seen.ts'
import type { PassedStep } from '#core/steps/step-definition.ts'
import { useFill } from '#web/shared/copy-text.tsx'
import { FactGrid } from '#web/shared/fact-grid.tsx'
import { Icon, lockIcon } from '#web/shared/icon.tsx'
import { useT } from '#web/shared/page-context.tsx'
import { Picture } from '#web/shared/picture.tsx'
import { minutesAndSeconds } from '#web/shared/use-now.ts'
import { NextButton, SmallPrint, StepHeading } from '../step-parts.tsx'
import type { StepViewProps } from '../step-view.ts'
import styles from './teaser.module.css'

interface Taken {
  label: string
  test: TestOutline
  visited: PassedStep[]
  seconds: number | undefined
}

/** Only what the browser knows by itself: nothing here depends on which answers were right. */
function LockedScore({ label, test, visited, seconds }: Taken) {
  const t = useT()
  return (
    <div className={styles.result}>
      <h2>{label}</h2>
      <div className={styles.curve}>
        <svg viewBox="0 0 300 96" aria-hidden="true">
          <path d="M0 94C88 94 104 3 150 3s62 91 150 91" />
        </svg>
        <span>
          <Icon path={lockIcon} size={20} />
          <span>{t('test.locked')}</span>
        </span>
      </div>
      <dl className={styles.figures}>
        <div>
          <dt>{t('test.answered')}</dt>
          <dd>{t('quiz.counter', { step: answeredIn(test, visited).length, total: test.stepIds.length })}</dd>
        </div>
        {seconds !== undefined && (
          <div>
            <dt>{t('quiz.timeTaken')}</dt>
            <dd>{minutesAndSeconds(seconds)}</dd>
          </div>
        )}
      </dl>
    </div>
  )
}

function TopCategory({ label, test, visited }: Taken) {
  const t = useT()
  const top = topCategory(test, visited)
  return (
    <div
      className={styles.result}
      style={top?.color && ({ '--accent': `var(--${top.color})` } as CSSProperties)}
    >
      <h2>{label}</h2>
      {top?.image ? (
        <Picture className={styles.emblem} image={top.image} width={96} />
      ) : (
        top?.emoji && (
          <span className={styles.emblem} aria-hidden="true">
            {top.emoji}
          </span>
        )
      )}
      <p className={styles.leader}>
        <strong>{top?.name ?? t('test.noLeader')}</strong>
        <span>{top?.tagline}</span>
      </p>
      {top && (
        <p className={styles.others}>
          <Icon path={lockIcon} size={18} />
          <span>{t('test.otherPlaces', { last: test.categories.length })}</span>
        </p>
      )}
    </div>
  )
}

export function Teaser({ step, visited, test, testSeconds, submit }: StepViewProps<'dashboard_static'>) {
  const t = useT()
  const fill = useFill()
  const Result = test?.type === 'iq' ? LockedScore : TopCategory
  return (
    <>
      <StepHeading step={step} />
      {test && <Result label={step.scoreLabel} test={test} visited={visited} seconds={testSeconds} />}
      <div className={styles.contents}>
        <h2>{t('test.lockedHeading')}</h2>
        <ul>
          {step.locked?.map((item, index) => (
            <li key={index}>
              <span aria-hidden="true">
                {item.image ? <Picture image={item.image} width={32} /> : item.emoji}
              </span>
              <p>
                <b>{fill(item.title)}</b>
                {item.text && <span>{fill(item.text)}</span>}
              </p>
              <Icon path={lockIcon} size={20} />
            </li>
          ))}
        </ul>
      </div>
      <FactGrid facts={step.facts} />
      <SmallPrint copy={step.disclaimer} />
      <NextButton step={step} onClick={() => submit(seenAnswer(step.id))} />
    </>
  )
}
