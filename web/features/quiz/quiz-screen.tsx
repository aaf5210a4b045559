import type { ComponentType, CSSProperties, ReactNode } from 'react'
import type { QuizPart, StepType } from '#core/model/quiz.ts'
import type { Position } from '#core/quiz/replay.ts'
import { placeholderValues } from '#core/quiz/visitor.ts'
import { Claims } from '#web/shared/claims.tsx'
import { classNames } from '#web/shared/class-names.ts'
import { CopyText, PlaceholderContext } from '#web/shared/copy-text.tsx'
import { Picture } from '#web/shared/picture.tsx'
import { QuizBar } from './quiz-bar.tsx'
import { IsOnLanding, SmallPrint } from './step-parts.tsx'
import type { StepViewProps } from './step-view.ts'
import { stepViews } from './step-views.ts'
import styles from './quiz-screen.module.css'

export interface QuizActions extends Pick<StepViewProps<StepType>, 'submit' | 'register'> {
  back(): void
}

interface Props {
  quiz: QuizPart
  position: Position
  actions: QuizActions
  /** False for a step that is already on show when React takes over. */
  fadesIn: boolean
  timer?: ReactNode
  testSeconds?: number | undefined
}

function Landing({ welcome, children }: { welcome: QuizPart['welcomeScreen']; children: ReactNode }) {
  return (
    <>
      <div className={styles.welcome}>
        <h1>
          <CopyText copy={welcome.heading} />
        </h1>
        {welcome.subHeading && (
          <p>
            <CopyText copy={welcome.subHeading} />
          </p>
        )}
        {welcome.image && <Picture image={welcome.image} width={520} />}
      </div>
      <IsOnLanding value>{children}</IsOnLanding>
      <div className={styles.proof}>
        <Claims claims={welcome.claims} />
        <SmallPrint copy={welcome.footnote} />
      </div>
    </>
  )
}

/** The step on show. The first one stands on the landing, under the welcome heading. */
export function QuizScreen({ quiz, position, actions, fadesIn, timer, testSeconds }: Props) {
  const { current, visited } = position
  if (!current) return null
  const { step, answer } = current
  const View = stepViews[step.type] as ComponentType<StepViewProps<StepType>>
  const isLanding = visited.length === 0
  const bar = <QuizBar position={position} current={current} onBack={actions.back} timer={timer} />
  const content = (
    <div
      key={step.id}
      className={classNames(styles.step, fadesIn && styles.fadesIn)}
      data-step-id={step.id}
      data-step-type={step.type}
    >
      {isLanding && timer && bar}
      <View
        step={step}
        answer={answer}
        visited={visited}
        test={quiz.test}
        testSeconds={testSeconds}
        submit={actions.submit}
        register={actions.register}
      />
    </div>
  )
  return (
    <section
      className={isLanding ? styles.landing : styles.screen}
      style={step.color && ({ '--accent': `var(--${step.color})` } as CSSProperties)}
      data-screen="quiz"
      data-hides-menu={step.shouldHideMenuButtons}
    >
      <PlaceholderContext value={placeholderValues(visited, quiz.test)}>
        {isLanding ? (
          <Landing welcome={quiz.welcomeScreen}>{content}</Landing>
        ) : (
          <>
            {bar}
            {content}
          </>
        )}
      </PlaceholderContext>
    </section>
  )
}
