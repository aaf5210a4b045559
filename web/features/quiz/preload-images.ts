import type { Image } from '#core/model/copy.ts'
import type { QuizPart, Step } from '#core/model/quiz.ts'
import { slotsOf } from '#core/quiz/conditions.ts'
import { pictureSource } from '#web/shared/picture.tsx'
import { optionImageWidth } from './option-list.tsx'
import { stepImageWidth } from './step-parts.tsx'

const stepsAhead = 6
/** Held on to, so that the browser keeps them in memory even where it has no disk cache. */
const loaded = new Map<string, HTMLImageElement>()

function picturesOf(step: Step): [Image | undefined, number][] {
  return [
    [step.image, stepImageWidth],
    ...(step.conditions ?? []).map((each): [Image | undefined, number] => [
      each.overrides?.image,
      stepImageWidth,
    ]),
    ...('options' in step ? step.options : []).map((each): [Image | undefined, number] => [
      each.image,
      optionImageWidth,
    ]),
  ]
}

/** Fetches the pictures of the coming steps, so that each step shows whole at once. */
export function preloadImagesAfter(quiz: QuizPart, stepId: string): void {
  const steps = slotsOf(quiz.quiz).map((slot) => slot.step)
  const next = steps.findIndex((step) => step.id === stepId) + 1
  for (const [image, width] of steps.slice(next, next + stepsAhead).flatMap(picturesOf)) {
    if (!image || loaded.has(image.src)) continue
    const { sizes, srcSet = '', src } = pictureSource(image, width)
    const onerror = () => loaded.delete(image.src)
    loaded.set(
      image.src,
      Object.assign(new window.Image(), { fetchPriority: 'low', onerror, sizes, srcset: srcSet, src }),
    )
  }
}
