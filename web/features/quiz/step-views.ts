import type { ComponentType } from 'react'
import type { StepType } from '#core/model/quiz.ts'
import type { StepViewProps } from './step-view.ts'
import { Break, BreakText, BreakTextList } from './steps/breaks.tsx'
import { Email } from './steps/email.tsx'
import { BreakLoader, Processing, ProcessingWithCircle } from './steps/loaders.tsx'
import { Name } from './steps/name.tsx'
import { PlanDashboard } from './steps/plan-dashboard.tsx'
import { SelectMany } from './steps/select-many.tsx'
import { SelectOne } from './steps/select-one.tsx'
import { Summary } from './steps/summary.tsx'
import { YesNo } from './steps/yes-no.tsx'

export const stepViews: { [Type in StepType]: ComponentType<StepViewProps<Type>> } = {
  select_one: SelectOne,
  select_one_image: SelectOne,
  select_many: SelectMany,
  select_many_with_images: SelectMany,
  yes_no: YesNo,
  yes_no_score: YesNo,
  break: Break,
  break_text: BreakText,
  break_text_list: BreakTextList,
  break_loader: BreakLoader,
  processing: Processing,
  processing_with_feedbacks: Processing,
  processing_with_circle_and_reviews: ProcessingWithCircle,
  name: Name,
  email: Email,
  dashboard_static: Summary,
  dashboard: PlanDashboard,
}
