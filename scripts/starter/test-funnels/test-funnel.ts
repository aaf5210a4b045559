import type { Timer } from '#core/model/copy.ts'
import { reference, references, type PictureOf, type StarterDocument } from '../build/parts.ts'
import type { BlockData, StepData } from '../build/quiz-data.ts'
import { buildQuiz } from '../build/quiz-documents.ts'
import { copy } from '../build/text.ts'
import type { Picture } from '../pictures.ts'
import { reportPaywalls, type ReportSale } from '../sale/paywalls.ts'
import { tariffSetsOf } from '../sale/tariffs.ts'

/** A funnel that runs the test with the same id, and sells its report. */
export interface TestFunnelData {
  id: string
  title: string
  quizType: string
  mainButtonColor: string
  landing: { heading: string; subHeading: string; image: Picture }
  /** A block of its own, so that a timer starts with the first question of the test. */
  intro: StepData[]
  test: { title: string; timer?: Timer; breaks: BlockData['testBreaks'] }
  result: StepData[]
  sale: ReportSale
  checkoutHeadline: string
}

export function testFunnel(funnel: TestFunnelData, picture: PictureOf): StarterDocument[] {
  const { id, title, quizType, mainButtonColor, landing, test } = funnel
  const { steps, blocks } = buildQuiz(
    id,
    [
      { id: 'intro', title: 'Before you start', steps: funnel.intro, isExcludeFromProgress: true },
      {
        id: 'test',
        title: test.title,
        steps: [],
        testId: `test-${id}`,
        testBreaks: test.breaks,
        timer: test.timer,
      },
      { id: 'result', title: 'Your result', steps: funnel.result, isExcludeFromProgress: true },
    ],
    picture,
  )
  return [
    ...steps,
    ...reportPaywalls(id, title, funnel.sale, picture),
    {
      _id: `funnel-${id}`,
      _type: 'funnel',
      title,
      funnelId: id,
      quizType,
      isHealthRelated: false,
      mainButtonColor,
      region: reference('region-default'),
      welcomeScreen: {
        heading: copy(landing.heading),
        subHeading: copy(landing.subHeading),
        image: picture(landing.image),
        footnote: copy(
          'The test is free to take. Your scores and report come with a paid plan. They are for self-reflection, not a diagnosis or a clinical measure.',
        ),
      },
      blocks,
      paywall: reference(`paywall-${id}`),
      discountPage: reference(`paywall-${id}-discount`),
      tariffSets: tariffSetsOf('usd'),
      checkout: { headline: copy(funnel.checkoutHeadline), layout: 'paypal_and_card' },
      offers: references(['offer-workbook', 'offer-sounds']),
    },
  ]
}
