import { createContext, use, type ComponentProps, type ReactNode } from 'react'
import type { Copy } from '#core/model/copy.ts'
import type { Step } from '#core/model/quiz.ts'
import { Button } from '#web/shared/button.tsx'
import { CopyText, useFill } from '#web/shared/copy-text.tsx'
import { useT } from '#web/shared/page-context.tsx'
import { Picture } from '#web/shared/picture.tsx'
import styles from './step-parts.module.css'

/** On the landing, the welcome heading is the page's first and the question's its second. */
export const IsOnLanding = createContext(false)

export const stepHeadingId = 'step-heading'
export const stepImageWidth = 360

export function StepHeading({ step }: { step: Step }) {
  const Heading = use(IsOnLanding) ? 'h2' : 'h1'
  return (
    <div className={styles.heading}>
      <Heading id={stepHeadingId} tabIndex={-1}>
        <CopyText copy={step.heading} />
      </Heading>
      {step.subHeading && (
        <p>
          <CopyText copy={step.subHeading} />
        </p>
      )}
    </div>
  )
}

export function StepImage({ step, large }: { step: Step; large?: boolean }) {
  if (!step.image) return null
  return (
    <Picture className={large ? styles.largeImage : styles.image} image={step.image} width={stepImageWidth} />
  )
}

export function Body({ copy }: { copy: Copy | undefined }) {
  return (
    copy && (
      <p className={styles.body}>
        <CopyText copy={copy} />
      </p>
    )
  )
}

export function SmallPrint({ copy }: { copy: Copy | undefined }) {
  return (
    copy && (
      <p className={styles.smallPrint}>
        <CopyText copy={copy} />
      </p>
    )
  )
}

export function Fault({ id, children }: { id?: string; children: ReactNode }) {
  return (
    <p id={id} className={styles.fault} role="alert">
      {children}
    </p>
  )
}

export function NextButton({
  step,
  fault,
  ...button
}: { step: Step; fault?: string } & ComponentProps<typeof Button>) {
  const t = useT()
  const fill = useFill()
  return (
    <div className={styles.bar}>
      {fault && <Fault>{fault}</Fault>}
      <Button data-action="next" {...button}>
        <span>{step.buttonText ? fill(step.buttonText) : t('quiz.continue')}</span>
      </Button>
    </div>
  )
}
