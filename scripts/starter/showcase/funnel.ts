import { claims, list, reference, references, type PictureOf, type StarterDocument } from '../build/parts.ts'
import { buildQuiz } from '../build/quiz-documents.ts'
import { copy } from '../build/text.ts'
import { tariffSetsOf } from '../sale/tariffs.ts'
import { sampleClaims } from '../samples.ts'
import { showcaseBlocks } from './blocks.ts'

const countryOffers = [
  { countries: ['CA', 'AU'], offers: references(['offer-workbook']) },
  { countries: ['JP'], offers: [] },
]

export function showcaseFunnel(picture: PictureOf): StarterDocument[] {
  const { steps, blocks } = buildQuiz('showcase', showcaseBlocks, picture)
  return [
    ...steps,
    {
      _id: 'funnel-showcase',
      _type: 'funnel',
      title: 'Showcase: every step type',
      funnelId: 'showcase',
      quizType: 'showcase',
      isHealthRelated: false,
      mainButtonColor: '#5b3fc9',
      region: reference('region-default'),
      welcomeScreen: {
        heading: copy('What’s your ==puzzle style==?'),
        subHeading: copy('Find out, and get games to match.'),
        image: picture('landing'),
        claims: claims(sampleClaims.slice(0, 3)),
      },
      blocks,
      paywall: reference('paywall-showcase'),
      discountPage: reference('paywall-discount'),
      tariffSets: tariffSetsOf('trials'),
      checkout: { headline: copy('Your ==puzzle plan=='), layout: 'paypal_and_card' },
      offers: references(['offer-workbook', 'offer-sounds']),
      countryOffers: list('countryOfferList', countryOffers, (fields) => fields),
    },
  ]
}
