import type { Image } from '#core/model/copy.ts'
import type { QuizPart, Step } from '#core/model/quiz.ts'
import { slotsOf, type Slot } from '#core/quiz/conditions.ts'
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
export function preloadImagesAfter(quiz: QuizPart, { step, block }: Slot): void {
  const slots = slotsOf(quiz.quiz)
  const coming = slots
    .slice(slots.findIndex((slot) => slot.step.id === step.id) + 1)
    // A test's clock would run on while its pictures waited for the network.
    .filter((slot, distance) => distance < stepsAhead || (block.isTest && slot.block === block))
  for (const [image, width] of coming.flatMap((slot) => picturesOf(slot.step))) {
    if (!image || loaded.has(image.src)) continue
    const { sizes, srcSet = '', src } = pictureSource(image, width)
    const onerror = () => loaded.delete(image.src)
    loaded.set(
      image.src,
      Object.assign(new window.Image(), { fetchPriority: 'low', onerror, sizes, srcset: srcSet, src }),
    )
  }
}
