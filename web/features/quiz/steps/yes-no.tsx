import { StepHeading, StepImage } from '../step-parts.tsx'
import type { StepViewProps } from '../step-view.ts'
import { SingleChoice } from './select-one.tsx'
import styles from './passages.module.css'

const emojis: Record<string, string> = { yes: '👍', no: '👎' }

export function YesNo(props: StepViewProps<'yes_no' | 'yes_no_score'>) {
  const options = props.step.options.map((option) => ({ emoji: emojis[option.value], ...option }))
  const step = { ...props.step, options }
  return (
    <>
      <StepImage step={step} />
      <div className={step.variant === 'secondary' ? styles.tintedStatement : styles.statement}>
        <StepHeading step={step} />
      </div>
      <SingleChoice {...props} step={step} layout="pair" />
    </>
  )
}
