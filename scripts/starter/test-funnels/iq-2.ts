import { option } from '../build/quiz-data.ts'
import { iqQuestion, iqReportItems, iqTimer } from './iq.ts'
import { age, email, name, processing, teaser } from './shared-steps.ts'
import type { TestFunnelData } from './test-funnel.ts'

export const secondIqFunnel: TestFunnelData = {
  id: 'iq-2',
  title: 'IQ, second set',
  quizType: 'iq',
  mainButtonColor: '#1c66c4',
  landing: {
    heading: 'Can you solve ==all 30==?',
    subHeading: 'Take the 15-minute IQ challenge.',
    image: 'landing-iq-2',
  },
  intro: [
    {
      id: 'prediction',
      type: 'select_one',
      heading: 'How many do you ==expect== to get?',
      options: [
        option('some', '🌱', 'Up to 10'),
        option('half', '🌿', '11 to 20'),
        option('most', '🌳', '21 to 29'),
        option('all', '🏆', 'All 30'),
      ],
    },
    { ...age, heading: 'How ==old== are you?' },
    {
      id: 'rules',
      type: 'break_text_list',
      heading: 'The ==rules== of the challenge',
      image: 'puzzle-example',
      buttonText: 'Start the clock',
      items: [
        { emoji: '🔍', title: 'One picture is missing', text: 'Exactly one of the four options fits.' },
        { emoji: '🎯', title: 'Every puzzle counts the same', text: 'Don’t let one of them eat your time.' },
        { emoji: '⏱️', title: '15 minutes, no pauses', text: 'Any that you don’t reach count as wrong.' },
      ],
    },
  ],
  test: {
    title: 'The challenge',
    timer: iqTimer,
    breaks: [
      {
        afterQuestion: 15,
        step: {
          id: 'halfway',
          type: 'break',
          heading: '==Halfway== there',
          image: 'break-navigate',
          body: 'In the second half, a row may **add up or cancel out.** The clock is still running.',
        },
      },
    ],
  },
  result: [
    processing('Challenge ==complete==', ['Gathering your answers', 'Reading the clock']),
    name('Who is the ==challenger==?', 'This name goes on your certificate.'),
    email('Save ==your score== with your email'),
    {
      ...teaser('Did you ==beat your guess==, {{name}}?', 'Your IQ score', iqReportItems),
      facts: [{ emoji: '🔮', label: 'You expected', value: '{{prediction}}' }],
    },
  ],
  sale: {
    heading: 'Find out ==how many you solved==',
    subHeading: 'Get your IQ score, your certificate and 30 more puzzles.',
    image: 'paywall-certificate',
    reportItems: iqReportItems,
    question: iqQuestion,
    discountHeading: 'Still curious? Get ==your score== for less',
  },
  checkoutHeadline: 'Your ==challenge result== and training plan',
}
