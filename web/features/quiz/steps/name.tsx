import { useState } from 'react'
import { name, nameAnswer } from '#core/steps/name.ts'
import { longestName } from '#core/validation.ts'
import { useT } from '#web/shared/page-context.tsx'
import { Fault, NextButton, StepHeading, StepImage } from '../step-parts.tsx'
import type { StepViewProps } from '../step-view.ts'
import styles from './forms.module.css'

export function Name({ step, answer, submit }: StepViewProps<'name'>) {
  const t = useT()
  const [typed, setTyped] = useState(answer?.value ?? '')
  const [hasTried, setHasTried] = useState(false)
  const next = nameAnswer(step.id, typed)
  const isValid = name.accepts(step, next)
  const isFaulty = hasTried && !isValid
  return (
    <form
      className={styles.form}
      noValidate
      onSubmit={(event) => {
        event.preventDefault()
        if (isValid) submit(next)
        else setHasTried(true)
      }}
    >
      <StepImage step={step} />
      <StepHeading step={step} />
      <div className={styles.field}>
        <label htmlFor="name">{t('quiz.nameLabel')}</label>
        <input
          id="name"
          name="name"
          autoComplete="name"
          autoCapitalize="words"
          enterKeyHint="next"
          maxLength={longestName}
          placeholder={step.placeholder}
          required={step.isRequired}
          aria-invalid={isFaulty}
          aria-describedby={isFaulty ? 'fault' : undefined}
          value={typed}
          onChange={(event) => setTyped(event.target.value)}
        />
        {isFaulty && <Fault id="fault">{t('quiz.nameMissing')}</Fault>}
      </div>
      <NextButton step={step} type="submit" />
    </form>
  )
}
