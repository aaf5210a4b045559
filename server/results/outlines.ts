import { plainText } from '#core/model/copy.ts'
import type { QuizPart } from '#core/model/quiz.ts'
import { slotsOf } from '#core/quiz/conditions.ts'
import { isConditional } from '#core/tracking/steps.ts'
import type { LiveContent } from '../versions/live-content.ts'

export interface OutlinedStep {
  id: string
  title: string
  type: string
  isConditional: boolean
  options: { value: string; text: string }[]
}

/** What a report needs of a funnel version: its steps in order. */
export interface Outline {
  version: string
  isLive: boolean
  isHealthRelated: boolean
  steps: OutlinedStep[]
}

const stepsOf = ({ quiz }: QuizPart): OutlinedStep[] =>
  slotsOf(quiz).map(({ step }) => ({
    id: step.id,
    title: plainText(step.heading) || step.id,
    type: step.type,
    isConditional: isConditional({ quiz }, step.id),
    options: ('options' in step ? step.options : []).map(({ value, text, image }) => ({
      value,
      text: text || image?.alt || value,
    })),
  }))

/** The live version comes first, whether or not it was asked for. */
export async function readOutlines(content: LiveContent, funnel: string, versions: string[]) {
  const { language } = content.site()
  const live = (await content.liveFunnels(language)).find(({ funnelId }) => funnelId === funnel)?.version
  const outlines: Outline[] = []
  for (const version of new Set(live ? [live, ...versions] : versions)) {
    const quiz = (await content.funnelAt(version, language))?.quiz
    const isLive = version === live
    if (quiz)
      outlines.push({ version, isLive, isHealthRelated: quiz.common.isHealthRelated, steps: stepsOf(quiz) })
  }
  return outlines
}
