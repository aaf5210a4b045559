import type { StepType } from '#core/model/quiz.ts'
import { breakLoader } from './break-loader.ts'
import { breakTextList } from './break-text-list.ts'
import { breakText } from './break-text.ts'
import { pictureBreak } from './break.ts'
import { dashboardStatic } from './dashboard-static.ts'
import { dashboard } from './dashboard.ts'
import { email } from './email.ts'
import { name } from './name.ts'
import { processingWithCircleAndReviews } from './processing-with-circle-and-reviews.ts'
import { processingWithFeedbacks } from './processing-with-feedbacks.ts'
import { processing } from './processing.ts'
import { selectManyWithImages } from './select-many-with-images.ts'
import { selectMany } from './select-many.ts'
import { selectOneImage } from './select-one-image.ts'
import { selectOne } from './select-one.ts'
import { yesNoScore } from './yes-no-score.ts'
import { yesNo } from './yes-no.ts'

export const stepSchemas = {
  select_one: selectOne,
  select_one_image: selectOneImage,
  select_many: selectMany,
  select_many_with_images: selectManyWithImages,
  yes_no: yesNo,
  yes_no_score: yesNoScore,
  break: pictureBreak,
  break_text: breakText,
  break_text_list: breakTextList,
  break_loader: breakLoader,
  processing,
  processing_with_feedbacks: processingWithFeedbacks,
  processing_with_circle_and_reviews: processingWithCircleAndReviews,
  name,
  email,
  dashboard_static: dashboardStatic,
  dashboard,
} satisfies Record<StepType, unknown>
