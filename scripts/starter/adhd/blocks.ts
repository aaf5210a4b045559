import type { BlockData, StepData } from '../build/quiz-data.ts'
import { sampleReviewIds } from '../samples.ts'
import { backgroundSteps } from './background-steps.ts'
import { goalSteps } from './goal-steps.ts'
import { planScales, scoredSteps } from './scored-steps.ts'

const processing: StepData = {
  id: 'processing',
  type: 'processing_with_feedbacks',
  heading: 'Putting ==your plan== together',
  stages: [
    { label: 'Reading your answers', seconds: 2.5 },
    { label: 'Sharing out your daily minutes', seconds: 2.5 },
  ],
  reviewIds: sampleReviewIds,
}

const email: StepData = {
  id: 'email',
  type: 'email',
  heading: 'Enter your email to get your ==ADHD management== brain training plan',
  subHeading: "We'll send the access to the email below",
  shouldHideBack: true,
  autocomplete: 'off',
  placeholder: 'you@example.com',
  consentText:
    'I agree that my answers, including those about my health, are stored and used to build my plan.',
  marketingText: 'Email me tips, reminders and offers (optional).',
  privacyNote:
    'Your answers stay on this device until you agree. Read our [Privacy Policy](/legal/privacy.pdf).',
}

const dashboard: StepData = {
  id: 'dashboard',
  type: 'dashboard',
  heading: 'Your ==4-week plan== is ready',
  subHeading: 'See how **{{daily_goal}}** adds up.',
  buttonText: 'Get my plan',
  chartTitle: 'Your minutes of practice',
  milestones: ['Settle in', 'Build up', 'Level up', 'Keep on'],
  defaultMinutes: 10,
  focusTitle: 'Where your time will go',
  scales: planScales,
  facts: [
    { emoji: '🎯', label: 'You want more', value: '{{current_goals}}' },
    { emoji: '🧠', label: 'Skills to practice', value: '{{improvement_areas}}' },
  ],
  disclaimer:
    'The chart shows time spent if you meet your daily goal. It is not a diagnosis or a forecast of results.',
}

export const adhdBlocks: BlockData[] = [
  { id: 'profile', title: 'Your profile', steps: [...backgroundSteps, ...scoredSteps, ...goalSteps] },
  { id: 'processing', title: 'Making your plan', steps: [processing], isExcludeFromProgress: true },
  { id: 'email', title: 'Your email', steps: [email], isExcludeFromProgress: true },
  { id: 'dashboard', title: 'Your plan', steps: [dashboard], isExcludeFromProgress: true },
]
