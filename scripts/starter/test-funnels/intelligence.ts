import { option, type ItemData } from '../build/quiz-data.ts'
import { age, email, name, processing, teaser } from './shared-steps.ts'
import type { TestFunnelData } from './test-funnel.ts'

const reportItems: ItemData[] = [
  { emoji: '📊', title: 'All nine types, ranked', text: 'See what backs up your strongest one.' },
  { emoji: '💪', title: 'Strengths and blind spots', text: 'What comes easily, and what gets missed.' },
  { emoji: '🧪', title: 'Things to try', text: 'Small experiments that suit how you learn.' },
]

export const intelligenceFunnel: TestFunnelData = {
  id: 'intelligence',
  title: 'Intelligence type',
  quizType: 'intelligence',
  mainButtonColor: '#13794f',
  landing: {
    heading: 'What ==kind of smart== are you?',
    subHeading: 'Rank your nine intelligences in about five minutes.',
    image: 'landing-intelligence',
  },
  intro: [
    age,
    {
      id: 'reason',
      type: 'select_one',
      heading: 'What brings you ==here==?',
      options: [
        option('learning', '📚', 'I want to learn more easily'),
        option('work', '💼', 'I’m thinking about my work'),
        option('hobby', '🎸', 'I’m looking for a new hobby'),
        option('curious', '🔍', 'I’m just curious'),
      ],
    },
    {
      id: 'how_it_works',
      type: 'break',
      heading: 'There are ==no wrong answers==',
      image: 'break-thinking',
      body: 'You’ll see 45 short statements. Say yes when one is **true of you most of the time,** and go with your first thought.',
      buttonText: 'Start the test',
    },
  ],
  test: {
    title: 'Statements',
    breaks: [
      {
        afterQuestion: 18,
        step: {
          id: 'say_no',
          type: 'break',
          heading: 'A ==no== tells us just as much',
          image: 'break-together',
          body: 'Nobody leans all nine ways. Answer for **who you are today,** and your favorites will stand out.',
        },
      },
      {
        afterQuestion: 36,
        step: {
          id: 'last_round',
          type: 'break',
          heading: 'One ==last round==',
          image: 'break-small-steps',
          body: 'Nine statements to go, **one for each kind of smart.**',
        },
      },
    ],
  },
  result: [
    processing('Ranking your ==nine intelligences==', ['Counting each yes', 'Putting them in order']),
    name('What should we ==call you==?', 'This name goes on your report.'),
    email('Where should we keep ==your profile==?'),
    teaser('Here’s where you ==shine==, {{name}}', 'Your leading intelligence', reportItems),
  ],
  sale: {
    heading: 'See ==all nine== of your intelligences',
    subHeading: 'Your full profile, plus games for every kind of smart.',
    image: 'paywall-profile',
    reportItems,
    question: {
      question: 'What does my profile tell me?',
      answer: `It ranks nine ways of thinking by how often you recognized yourself in them. Use it to choose what to try next.
        It reflects your own answers, and is not a diagnosis or a clinical measure of ability.`,
    },
    discountHeading: 'Your ==full profile==, at a lower price',
  },
  checkoutHeadline: 'Your ==intelligence profile== and training plan',
}
