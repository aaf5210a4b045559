import { list, reference, type PictureOf, type StarterDocument } from '../build/parts.ts'
import { copy, line, lines } from '../build/text.ts'
import { iqColor } from '../test-funnels/iq.ts'
import { languageDocument } from './languages.ts'

export const english = languageDocument('en')

const variants = [
  {
    variant: 'adhd',
    title: 'Mindlark: self discovery and brain training',
    description: 'Personalized quizzes and fun exercises for busy minds, in a few minutes a day.',
    image: 'share-adhd',
    primaryColor: undefined,
  },
  {
    variant: 'iq',
    title: 'Mindlark IQ: self discovery and brain training',
    description: 'Personalized quizzes and fun exercises that explore the way you think.',
    image: 'share-iq',
    primaryColor: iqColor,
  },
] as const

const cancellationReasons = {
  too_expensive: 'It costs too much',
  not_using: 'I don’t use it enough',
  not_as_expected: 'It isn’t what I expected',
  technical_problem: 'Something doesn’t work',
  got_what_i_needed: 'I got what I came for',
  other: 'Another reason',
}

export const siteSettings = (picture: PictureOf): StarterDocument => ({
  _id: 'siteSettings',
  _type: 'siteSettings',
  defaultLanguage: reference(english._id),
  variants: list('siteVariant', [...variants], ({ variant, title, description, image, primaryColor }) => ({
    variant,
    title: line(title),
    description: lines(description),
    shareImage: picture(image),
    primaryColor,
    defaultFunnel: { ...reference(`funnel-${variant}`), _weak: true },
  })),
  cancellationReasons: list('cancellationReason', Object.entries(cancellationReasons), ([value, text]) => ({
    value,
    text: line(text),
  })),
  saveOffer: {
    freeDays: 14,
    heading: copy('Would =={{days}} free days== help?'),
    body: copy(
      'We’ll move your next payment back by {{days}} days. After that, your plan renews at its usual price until you cancel.',
    ),
    buttonText: line('Take the free days'),
  },
})
