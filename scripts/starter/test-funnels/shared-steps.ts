import type { ItemData, StepData } from '../build/quiz-data.ts'
import { ageGroups } from '../common-options.ts'
import { sampleClaims, sampleReviewIds } from '../samples.ts'

export const age: StepData = {
  id: 'age',
  type: 'select_one',
  heading: 'First, how ==old== are you?',
  profileField: 'age',
  options: ageGroups,
}

export const processing = (heading: string, stages: string[]): StepData => ({
  id: 'processing',
  type: 'processing_with_circle_and_reviews',
  heading,
  stages: stages.map((label) => ({ label, seconds: 1.5 })),
  reviewIds: sampleReviewIds,
  claims: sampleClaims.slice(0, 3),
  shouldHideBack: true,
})

export const name = (heading: string, subHeading: string): StepData => ({
  id: 'name',
  type: 'name',
  heading,
  subHeading,
  placeholder: 'Your name',
  isRequired: true,
  shouldHideBack: true,
})

export const email = (heading: string): StepData => ({
  id: 'email',
  type: 'email',
  heading,
  subHeading: 'Your result is saved to an account with this address.',
  image: 'email',
  autocomplete: 'email',
  placeholder: 'you@example.com',
  marketingText: 'Email me tips, reminders and offers (optional).',
  privacyNote: 'Our [Privacy Policy](/legal/privacy.pdf) says how we use your address and answers.',
})

export const teaser = (heading: string, scoreLabel: string, items: ItemData[]): StepData => ({
  id: 'teaser',
  type: 'dashboard_static',
  isTeaser: true,
  heading,
  scoreLabel,
  items,
  buttonText: 'Unlock my report',
  disclaimer: 'This result is for self-reflection. It is not a diagnosis or a clinical measure.',
})
