import { singleChoiceAnswer } from '#core/steps/single-choice.ts'
import { OptionList } from '../option-list.tsx'
import { NextButton, StepHeading, StepImage } from '../step-parts.tsx'
import type { StepViewProps } from '../step-view.ts'
import { TestQuestion } from './test-question.tsx'

type Props = StepViewProps<'select_one' | 'select_one_image' | 'yes_no' | 'yes_no_score'>

/** A tap answers. A visitor who comes back can also keep their answer and go on. */
export function SingleChoice({
  step,
  answer,
  submit,
  layout,
}: Props & { layout: 'rows' | 'tiles' | 'pair' }) {
  return (
    <>
      <OptionList
        options={step.options}
        chosen={answer ? [answer.value] : []}
        layout={layout}
        onChoose={(option) => submit(singleChoiceAnswer(step.id, option))}
      />
      {answer && <NextButton step={step} onClick={() => submit(answer)} />}
    </>
  )
}

export function SelectOne(props: StepViewProps<'select_one' | 'select_one_image'>) {
  if (props.step.isLettered) return <TestQuestion {...props} />
  return (
    <>
      <StepHeading step={props.step} />
      <StepImage step={props.step} />
      <SingleChoice {...props} layout={props.step.type === 'select_one' ? 'rows' : 'tiles'} />
    </>
  )
}
