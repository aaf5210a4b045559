import type { Entry } from '../content/entry.ts'
import { isSafeId } from '../content/ids.ts'
import type { Reader } from '../content/reader.ts'
import type { Block, QuizPart } from '../model/quiz.ts'
import { healthRetention } from '../selling-rules/health-retention.ts'
import type { Translate } from '../translate.ts'
import { readLanding, readLandingVariants } from './landings.ts'
import { placeholdersBy, type Outline } from './outline.ts'
import { present } from './present.ts'
import { readAccent, readColor, readTimer } from './small-parts.ts'
import { readStep, readTest } from './step.ts'
import { readTestStep } from './test-steps.ts'
import { readTestOutline } from './test.ts'

const quizTimerSeconds = 900

function readBlocks(read: Reader, outline: Outline, t: Translate): Block[] {
  const placeholdersAt = placeholdersBy(outline)
  return outline.blocks.map(({ entry, steps }) => {
    const block = present<Block>({
      id: entry.string('blockId') ?? '',
      title: read.optionalText(entry, 'title'),
      color: readAccent(read, entry),
      steps: [],
      additionalSteps: [],
      isExcludeFromProgress: entry.flag('isExcludeFromProgress'),
      isTest: steps.some(({ isInTest }) => isInTest) || entry.flag('isTest'),
      timer: readTimer(read, entry, quizTimerSeconds),
    })
    for (const placed of steps) {
      const filling = read.allowing(placeholdersAt(placed.position))
      const step = placed.isInTest
        ? readTestStep(filling, placed.entry, t, block.color)
        : readStep(filling, placed, t, block.color)
      if (!placed.addition) {
        block.steps.push(step)
        continue
      }
      const { entry: addition, prevStepIndex } = placed.addition
      block.additionalSteps.push({
        prevStepIndex,
        condition: readTest(read, addition.object('condition')),
        step,
      })
    }
    return block
  })
}

export function readQuiz(read: Reader, funnel: Entry, outline: Outline, t: Translate): QuizPart {
  const funnelId = funnel.string('funnelId') ?? ''
  const landings = readLandingVariants(read, funnel)
  const [test] = outline.tests
  return {
    funnelId,
    quizType: read.string(funnel, 'quizType', isSafeId, 'one word, such as adhd') ?? funnelId,
    common: present({
      mainButtonColor: readColor(read, funnel, 'mainButtonColor'),
      progressExpiryHours: read.number(funnel, 'progressExpiryHours', { min: 1, max: 720 }) ?? 24,
      isHealthRelated: funnel.flag('isHealthRelated') ?? false,
      healthRetentionDays: read.number(funnel, 'healthRetentionDays', healthRetention),
      adEvents: read.choice(funnel, 'adEvents', ['on', 'off']),
    }),
    welcomeScreen: readLanding(read, funnel),
    ...(landings.length > 0 && { landings }),
    quiz: readBlocks(read, outline, t),
    ...(test && { test: readTestOutline(read, test) }),
  }
}
