import { createElement as h } from 'react'
import { renderToStaticMarkup } from 'react-dom/server'
import { expect, test } from 'vitest'
import { Claims } from './claims.tsx'
import { PageProvider } from './page-context.tsx'
import { ReviewCard } from './review-card.tsx'

function wordsIn(mode) {
  const review = (text, more) => h(ReviewCard, { review: { author: 'Author', text, rating: 5, ...more } })
  const claims = [
    { value: 'Counted', label: '', sample: false },
    { value: 'Guessed', label: '', sample: true },
  ]
  const page = h(
    PageProvider,
    { page: { mode, brand: { app: {} } }, strings: { 'shell.sample': 'Sample' } },
    review('Invented', { sample: true }),
    review('Real', { incentive: 'Paid' }),
    h(Claims, { claims }),
  )
  return renderToStaticMarkup(page)
    .replace(/<[^>]*>/g, ' ')
    .match(/\w+/g)
    .join(' ')
}

test('testimonials: samples are marked in test mode and left out in live mode, and an incentive is shown', () => {
  expect(wordsIn('sandbox')).toBe('Sample Invented Author Real Author Paid Counted Guessed Sample')
  expect(wordsIn('live')).toBe('Real Author Paid Counted')
})
