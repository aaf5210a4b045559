import type { Claim } from '#core/model/copy.ts'
import type { StarterDocument } from './build/parts.ts'
import { line, lines } from './build/text.ts'

export const sampleReviews: StarterDocument[] = [
  {
    rating: 5,
    title: 'Short enough to finish',
    text: 'I play while the coffee brews. A round is over before my mind has time to wander off.',
  },
  {
    rating: 5,
    title: 'No guilt trips',
    text: 'I missed a whole week, and it simply picked up where I left off. That is why I came back.',
  },
  {
    rating: 4,
    title: 'Better than scrolling',
    text: 'The puzzles have taken over my bus ride. Some are really hard, in a good way.',
  },
].map(({ rating, title, text }, index) => ({
  _id: `review-sample-${index + 1}`,
  _type: 'review',
  author: line('Sample member'),
  title: line(title),
  text: lines(text),
  rating,
  sample: true,
}))

export const sampleReviewIds = sampleReviews.map((review) => review._id)

export const sampleClaims: Claim[] = [
  { value: '60 million', label: 'users', sample: true },
  { value: '35+', label: 'games', sample: true },
  { value: '200+', label: 'puzzles', sample: true },
  { value: '10', label: 'tests', sample: true },
]
