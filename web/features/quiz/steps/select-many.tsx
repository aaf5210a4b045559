import { useState } from 'react'
import { manyChoice, manyChoiceAnswer, toggleOption } from '#core/steps/many-choice.ts'
import { useT } from '#web/shared/page-context.tsx'
import { OptionList } from '../option-list.tsx'
import { NextButton, StepHeading, StepImage } from '../step-parts.tsx'
import type { StepViewProps } from '../step-view.ts'

export function SelectMany({
  step,
  answer,
  submit,
}: StepViewProps<'select_many' | 'select_many_with_images'>) {
  const t = useT()
  const [chosen, setChosen] = useState(answer?.options ?? [])
  const [hasTried, setHasTried] = useState(false)
  const next = manyChoiceAnswer(step, chosen)
  const isValid = manyChoice.accepts(step, next)
  return (
    <>
      <StepHeading step={step} />
      <StepImage step={step} />
      <OptionList
        many
        options={step.options}
        chosen={chosen}
        layout={step.type === 'select_many' ? 'rows' : 'tiles'}
        onChoose={(option) => setChosen(toggleOption(step, chosen, option))}
      />
      <NextButton
        step={step}
        fault={hasTried && !isValid ? t('quiz.chooseOne') : undefined}
        onClick={() => (isValid ? submit(next) : setHasTried(true))}
      />
    </>
  )
}
