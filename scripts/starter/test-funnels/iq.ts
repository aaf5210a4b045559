import type { Timer } from '#core/model/copy.ts'
import { option, type ItemData } from '../build/quiz-data.ts'
import { age, email, name, processing, teaser } from './shared-steps.ts'
import type { TestFunnelData } from './test-funnel.ts'

export const iqColor = '#5b3fc9'
export const iqTimer: Timer = { variant: 'limited', value: 900 }

export const iqReportItems: ItemData[] = [
  { emoji: '🧠', title: 'Your IQ score', text: 'With its band, and what to try next.' },
  { emoji: '📊', title: 'Your place on the curve', text: 'See where the score sits on the IQ scale.' },
  { emoji: '🏅', title: 'A certificate in your name', text: 'A PDF to print or share.' },
]

export const iqQuestion = {
  question: 'Is this an official IQ test?',
  answer: `No. It uses the kind of picture puzzle found in reasoning tests, and turns your number of right answers into a score with a fixed table.
    It is not a diagnosis or a clinical measure. For that, see a qualified psychologist.`,
}

export const iqFunnel: TestFunnelData = {
  id: 'iq',
  title: 'IQ',
  quizType: 'iq',
  mainButtonColor: iqColor,
  landing: {
    heading: 'What’s your ==IQ==?',
    subHeading: '30 picture puzzles. 15 minutes. No trivia.',
    image: 'landing-iq',
  },
  intro: [
    age,
    {
      id: 'experience',
      type: 'select_one',
      heading: 'Have you taken an ==IQ test== before?',
      options: [
        option('never', '🐣', 'No, this is my first'),
        option('once', '🐤', 'Once, a while ago'),
        option('often', '🦅', 'Yes, a few times'),
      ],
    },
    {
      id: 'how_it_works',
      type: 'break_text_list',
      heading: 'How the ==test== works',
      image: 'puzzle-example',
      buttonText: 'Start the test',
      items: [
        {
          emoji: '🧩',
          title: 'Find the missing picture',
          text: 'Work out the rule, then tap the one that fits.',
        },
        {
          emoji: '🪜',
          title: 'They get harder',
          text: 'A wrong answer costs nothing, so guess if you’re stuck.',
        },
        { emoji: '⏱️', title: 'You have 15 minutes', text: 'The clock starts with the first puzzle.' },
      ],
    },
  ],
  test: {
    title: 'Puzzles',
    timer: iqTimer,
    breaks: [
      {
        afterQuestion: 12,
        step: {
          id: 'warmed_up',
          type: 'break',
          heading: 'That was the ==warm-up==',
          image: 'break-small-steps',
          body: 'From here, try **one feature at a time:** shape, then shading, then position. The clock is still running.',
        },
      },
      {
        afterQuestion: 24,
        step: {
          id: 'last_six',
          type: 'break',
          heading: '==Six== to go',
          image: 'break-thinking',
          body: 'These are the hardest. When two pictures combine, **watch what disappears.**',
        },
      },
    ],
  },
  result: [
    processing('Putting your ==result== together', ['Collecting your answers', 'Adding up your time']),
    name('What name goes on your ==certificate==?', 'Write it as you’d like it printed.'),
    email('Where should we keep ==your result==?'),
    teaser('Your ==IQ result== is ready, {{name}}', 'Your IQ score', iqReportItems),
  ],
  sale: {
    heading: 'Unlock your ==IQ score==',
    subHeading: 'Your report and certificate, plus daily brain games.',
    image: 'paywall-certificate',
    reportItems: iqReportItems,
    question: iqQuestion,
    discountHeading: 'See your ==IQ score== for less',
  },
  checkoutHeadline: 'Your ==IQ report== and training plan',
}
