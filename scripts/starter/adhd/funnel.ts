import { reference, references, type PictureOf, type StarterDocument } from '../build/parts.ts'
import { buildQuiz } from '../build/quiz-documents.ts'
import { copy } from '../build/text.ts'
import { tariffSetsOf } from '../sale/tariffs.ts'
import { adhdBlocks } from './blocks.ts'

export function adhdFunnel(picture: PictureOf): StarterDocument[] {
  const { steps, blocks } = buildQuiz('adhd', adhdBlocks, picture)
  return [
    ...steps,
    {
      _id: 'funnel-adhd',
      _type: 'funnel',
      title: 'ADHD',
      funnelId: 'adhd',
      quizType: 'adhd',
      isHealthRelated: true,
      region: reference('region-default'),
      welcomeScreen: {
        heading: copy('Manage ADHD with ==fun brain games=='),
        subHeading: copy('Take a short quiz to get your personal plan.'),
        image: picture('landing'),
        footnote: copy(
          'For adults, and for self-reflection: this quiz is not a diagnosis. Read how we handle [your health data](/legal/privacy.pdf).',
        ),
      },
      blocks,
      paywall: reference('paywall-adhd'),
      discountPage: reference('paywall-discount'),
      tariffSets: tariffSetsOf('usd'),
      checkout: { headline: copy('Your ==brain training plan=='), layout: 'paypal_and_card' },
      offers: references(['offer-workbook', 'offer-sounds']),
    },
  ]
}
