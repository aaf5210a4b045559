import type { Step, StepOf, StepType } from '../model/quiz.ts'
import { email } from './email.ts'
import { manyChoice } from './many-choice.ts'
import { name } from './name.ts'
import { seenOnly } from './seen.ts'
import { singleChoice } from './single-choice.ts'
import type { StepDefinition } from './step-definition.ts'
import { summary } from './summary.ts'

export const stepDefinitions: { [Type in StepType]: StepDefinition<StepOf<Type>> } = {
  select_one: singleChoice,
  select_one_image: singleChoice,
  select_many: manyChoice,
  select_many_with_images: manyChoice,
  yes_no: singleChoice,
  yes_no_score: singleChoice,
  break: seenOnly('break'),
  break_text: seenOnly('break'),
  break_text_list: seenOnly('break'),
  break_loader: seenOnly('loader'),
  processing: seenOnly('loader'),
  processing_with_feedbacks: seenOnly('loader'),
  processing_with_circle_and_reviews: seenOnly('loader'),
  name,
  email,
  dashboard_static: summary,
  dashboard: seenOnly('result'),
}

export const definitionOf = (step: Step): StepDefinition => stepDefinitions[step.type]
