import { seenAnswer } from '#core/steps/seen.ts'
import { CopyText } from '#web/shared/copy-text.tsx'
import { ItemList } from '#web/shared/item-list.tsx'
import { Body, NextButton, StepHeading, StepImage } from '../step-parts.tsx'
import type { StepViewProps } from '../step-view.ts'
import styles from './passages.module.css'

export function Break({ step, submit }: StepViewProps<'break'>) {
  return (
    <>
      <StepImage step={step} large />
      <StepHeading step={step} />
      <Body copy={step.body} />
      <NextButton step={step} onClick={() => submit(seenAnswer(step.id))} />
    </>
  )
}

export function BreakText({ step, submit }: StepViewProps<'break_text'>) {
  return (
    <>
      <StepImage step={step} />
      <StepHeading step={step} />
      <figure className={styles.passage}>
        <p>
          <CopyText copy={step.body} />
        </p>
        {step.source && <figcaption>{step.source}</figcaption>}
      </figure>
      <NextButton step={step} onClick={() => submit(seenAnswer(step.id))} />
    </>
  )
}

export function BreakTextList({ step, submit }: StepViewProps<'break_text_list'>) {
  return (
    <>
      <StepImage step={step} />
      <StepHeading step={step} />
      <ItemList items={step.items} />
      <NextButton step={step} onClick={() => submit(seenAnswer(step.id))} />
    </>
  )
}
