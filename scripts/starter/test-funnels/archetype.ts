import { option, type ItemData } from '../build/quiz-data.ts'
import { age, email, name, processing, teaser } from './shared-steps.ts'
import type { TestFunnelData } from './test-funnel.ts'

const reportItems: ItemData[] = [
  { emoji: '🎭', title: 'Your whole cast', text: 'All twelve archetypes, from lead to understudy.' },
  { emoji: '🌗', title: 'Their light and shadow', text: 'Your strengths, and your blind spots.' },
  { emoji: '🗝️', title: 'Your next chapter', text: 'Practical things to try this week.' },
]

export const archetypeFunnel: TestFunnelData = {
  id: 'archetype',
  title: 'Archetype',
  quizType: 'archetype',
  mainButtonColor: '#7a35b8',
  landing: {
    heading: 'Which ==archetype== leads your story?',
    subHeading: 'Sage, Seeker, Ruler? Meet yours in five minutes.',
    image: 'landing-archetype',
  },
  intro: [
    {
      id: 'chapter',
      type: 'select_one',
      heading: 'Which ==chapter== are you in?',
      options: [
        option('beginning', '🌅', 'A new beginning'),
        option('climb', '⛰️', 'A long climb'),
        option('crossroads', '🧭', 'A crossroads'),
        option('calm', '🏡', 'A quiet stretch'),
      ],
    },
    { ...age, heading: 'How ==old== are you?' },
    {
      id: 'how_it_works',
      type: 'break',
      heading: 'Twelve characters, ==one lead==',
      image: 'break-together',
      body: 'The same characters turn up in story after story, and there is a little of each in you. Answer 48 statements **as you are, not as you’d like to be.**',
      buttonText: 'Start the test',
    },
  ],
  test: {
    title: 'Statements',
    breaks: [
      {
        afterQuestion: 24,
        step: {
          id: 'interval',
          type: 'break',
          heading: 'The ==interval==',
          image: 'break-calm',
          body: 'You’re halfway. If your answers seem to pull in different directions, good: **every story has more than one character.**',
        },
      },
      {
        afterQuestion: 36,
        step: {
          id: 'final_act',
          type: 'break',
          heading: 'The ==final act==',
          image: 'break-navigate',
          body: 'Each of the twelve gets **one more line,** and then you’ll meet your lead.',
        },
      },
    ],
  },
  result: [
    processing('Casting ==your story==', ['Hearing from all twelve', 'Choosing the lead']),
    name('Whose ==story== is this?', 'Your name goes on the report.'),
    email('Where should we keep ==your archetypes==?'),
    teaser('{{name}}, meet ==your lead==', 'Your leading archetype', reportItems),
  ],
  sale: {
    heading: 'Read ==your whole story==',
    subHeading: 'All twelve archetypes, plus more ways to explore yourself.',
    image: 'paywall-story',
    reportItems,
    question: {
      question: 'Is my archetype fixed?',
      answer: `No. Different characters step forward at different times of life, and you can take the test again whenever you like.
        It is a prompt for reflection, and is not a diagnosis or a clinical measure.`,
    },
    discountHeading: 'Don’t stop at ==chapter one==',
  },
  checkoutHeadline: 'Your ==archetype report== and training plan',
}
