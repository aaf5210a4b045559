import type { PaywallSection } from '#core/model/sale.ts'
import {
  claims,
  facts,
  list,
  listItems,
  references,
  type PictureOf,
  type StarterDocument,
} from '../build/parts.ts'
import type { ItemData } from '../build/quiz-data.ts'
import { copy, line, longText } from '../build/text.ts'
import type { Picture } from '../pictures.ts'
import { sampleClaims, sampleReviewIds } from '../samples.ts'

const section = (type: PaywallSection['type'], heading: string | undefined, fields?: object) => ({
  _type: `section_${type}`,
  _key: type,
  heading: copy(heading),
  ...fields,
})

// With no heading, the chosen plan comes into view sooner on a phone.
const tariffs = section('tariffs', undefined)

const appBenefits: ItemData[] = [
  { emoji: '🎮', title: '35+ games', text: 'Memory, attention, logic and more.' },
  { emoji: '🧩', title: '200+ puzzles', text: 'From warm-ups to head-scratchers.' },
  { emoji: '🪞', title: '10 self-discovery tests', text: 'Explore the way you think.' },
]

const benefitsOf = (items: ItemData[]) => section('benefits', 'What you get', { items: listItems(items) })

const benefits = benefitsOf([
  { emoji: '🧭', title: 'A personalized plan', text: 'Built around your goals and time.' },
  ...appBenefits,
  { emoji: '📈', title: 'Brain-performance analysis', text: 'Your game scores, skill by skill.' },
])

const screens: Picture[] = [
  'screen-today',
  'screen-memory',
  'screen-attention',
  'screen-logic',
  'screen-progress',
]

const questions = [
  {
    question: 'Why this app?',
    answer: `It asks very little of you: a few short games a day, already chosen, with progress that you can see.
      It is for practice and enjoyment. It is not medical care, and does not replace advice from a professional.`,
  },
  {
    question: 'How do I get access?',
    answer: `1. Choose a plan and pay.
      2. Create a password.
      3. Download the app and sign in with your email.
      We also email you a link, so you can finish later or on another device.`,
  },
  {
    question: 'How do I cancel?',
    answer: `Open [your account](/account) and cancel there, with no call or letter. You keep your access until the end of the period you paid for.
      Your plan renews until you cancel, so do it before the deadline in our [Subscription Policy](/legal/subscription.pdf) to avoid the next charge.`,
  },
]

const faqOf = (items: typeof questions) =>
  section('faq', 'Good to know', {
    items: list('faqItem', items, ({ question, answer }) => ({
      question: line(question),
      answer: longText(answer),
    })),
  })

const faq = faqOf(questions)

const feedback = section('feedback', 'What members say', { reviews: references(sampleReviewIds) })
const figures = section('claims', undefined, { claims: claims(sampleClaims) })

const paywall = (name: string, title: string, sections: object[]): StarterDocument => ({
  _id: `paywall-${name}`,
  _type: 'paywall',
  title,
  sections,
  buttonText: line('CONTINUE'),
  timer: { _type: 'timer', variant: 'limited', value: 600 },
})

const screenshotsOf = (picture: PictureOf) =>
  section('screenshots', 'A look ==inside the app==', { images: list('picture', screens, picture) })

/** What a funnel that sells a test's report says on its paywall and its discount page. */
export interface ReportSale {
  heading: string
  subHeading: string
  image: Picture
  reportItems: ItemData[]
  question: (typeof questions)[number]
  discountHeading: string
}

const whereIsMyReport = {
  question: 'Where do I find my report?',
  answer: `In [your account](/account), as soon as you have paid. You can read it there or download it as a PDF.
    While your plan runs, you can take our other tests from there at no extra cost.`,
}

export function reportPaywalls(
  name: string,
  title: string,
  sale: ReportSale,
  picture: PictureOf,
): StarterDocument[] {
  const included = benefitsOf([...sale.reportItems, ...appBenefits])
  const answers = faqOf([sale.question, whereIsMyReport, ...questions])
  return [
    paywall(name, `${title}: paywall`, [
      section('hero', sale.heading, { subHeading: copy(sale.subHeading), image: picture(sale.image) }),
      tariffs,
      included,
      screenshotsOf(picture),
      figures,
      answers,
      feedback,
    ]),
    paywall(`${name}-discount`, `${title}: discount page`, [
      section('hero', sale.discountHeading, {
        subHeading: copy('The same report and plan for less to start, until the timer ends.'),
        image: picture('discount-gift'),
      }),
      tariffs,
      included,
      answers,
    ]),
  ]
}

export function paywalls(picture: PictureOf): StarterDocument[] {
  const screenshots = screenshotsOf(picture)
  return [
    paywall('adhd', 'ADHD paywall', [
      section('hero', 'The last step to ==rewire your ADHD brain==', {
        subHeading: copy('Your plan is ready: short games, **{{daily_goal|a few minutes a day}}**.'),
        image: picture('paywall-hero'),
      }),
      tariffs,
      benefits,
      screenshots,
      figures,
      faq,
      feedback,
    ]),
    paywall('showcase', 'Showcase paywall', [
      section('hero', 'Ready to ==play==, {{name}}?', {
        facts: facts([
          { emoji: '🧩', label: 'Your style', value: '{{level}}' },
          { emoji: '⏱️', label: 'Daily goal', value: '{{daily_goal}}' },
        ]),
      }),
      tariffs,
      screenshots,
      benefits,
      section('text', 'How a ==trial== works', {
        image: picture('break-navigate'),
        body: longText(`- **Today:** you pay the trial price and get everything.
          - **During the trial:** play as much as you like, and cancel online if it isn’t for you.
          - **After it:** your plan renews at the price shown until you cancel.`),
      }),
      feedback,
      figures,
      faq,
    ]),
    paywall('discount', 'Discount page', [
      section('hero', 'Still deciding? Here’s a ==lower price==', {
        subHeading: copy('The same plan for less to start, until the timer ends.'),
        image: picture('discount-gift'),
      }),
      tariffs,
      benefits,
      faq,
    ]),
  ]
}
