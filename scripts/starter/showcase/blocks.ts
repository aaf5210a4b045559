import { noneOfThese, option, type BlockData, type StepData } from '../build/quiz-data.ts'
import { dailyGoals } from '../common-options.ts'
import { sampleClaims, sampleReviewIds } from '../samples.ts'
import { aboutBlock } from './about-block.ts'

const scales = [
  { key: 'patterns', label: 'Spotting patterns' },
  { key: 'persistence', label: 'Sticking with it' },
]

const statement = (id: string, answerKey: string, heading: string): StepData => ({
  id,
  type: 'yes_no_score',
  heading,
  subHeading: 'Go with your first thought.',
  answerKey,
})

const quickRound: BlockData = {
  id: 'quick_round',
  title: 'Quick round',
  color: 'accentOrange',
  isTest: true,
  timer: { variant: 'limited', value: 900 },
  steps: [
    statement('notices_patterns', 'patterns', 'I notice patterns in tiles, tunes and license plates.'),
    statement('guesses_endings', 'patterns', 'I usually guess how a mystery will end.'),
    {
      id: 'breather',
      type: 'break_loader',
      heading: 'Take a ==breath==',
      body: 'Two more to go.',
      image: 'break-calm',
      color: 'accentGreen',
      seconds: 2,
    },
    {
      ...statement('finishes_puzzles', 'persistence', 'I can’t leave a puzzle unsolved.'),
      variant: 'secondary',
      color: 'accentRed',
    },
    {
      ...statement('tries_again', 'persistence', 'When I lose, I want another turn right away.'),
      variant: 'secondary',
      color: 'accentGreen',
    },
  ],
}

const routine: BlockData = {
  id: 'routine',
  title: 'Your routine',
  color: 'accentBlue',
  timer: { variant: 'unlimited', value: 0 },
  steps: [
    {
      id: 'best_time',
      type: 'select_one_image',
      heading: 'When do you feel ==sharpest==?',
      options: [
        { value: 'morning', text: 'Morning', image: 'option-morning' },
        { value: 'afternoon', text: 'Afternoon', image: 'option-afternoon' },
        { value: 'evening', text: 'Evening', image: 'option-evening' },
        { value: 'night', text: 'Late at night', image: 'option-night' },
      ],
    },
    {
      id: 'plays_with_others',
      type: 'yes_no',
      heading: 'Do you like solving puzzles ==with someone==?',
      image: 'break-together',
    },
    {
      id: 'spare_moments',
      type: 'select_many',
      heading: 'Where do you have ==a few spare minutes==?',
      subHeading: 'Choose any, or go straight on.',
      options: [
        option('breakfast', '☕', 'Over breakfast'),
        option('commute', '🚌', 'On the bus or train'),
        option('lunch', '🥪', 'At lunch'),
        option('sofa', '🛋️', 'On the sofa'),
        noneOfThese(),
      ],
    },
    {
      id: 'daily_goal',
      type: 'select_one',
      heading: 'Choose your ==daily goal==',
      subHeading: 'You have several spare moments, so you could split it between them.',
      profileField: 'dailyGoal',
      options: dailyGoals,
      conditions: [
        {
          effect: 'override',
          definer_id: 'spare_moments',
          definer_score: { min: 0, max: 1 },
          subHeading: 'Your days sound full. Five minutes is a fine place to start.',
        },
      ],
    },
  ],
  additionalSteps: [
    {
      after: 'plays_with_others',
      condition: { definer_id: 'plays_with_others', definer_options: ['yes'] },
      step: {
        id: 'puzzle_partner',
        type: 'select_one',
        heading: 'Who is your ==puzzle partner==?',
        options: [
          option('friend', '🙌', 'A friend'),
          option('partner', '💞', 'My partner'),
          option('family', '🏡', 'Someone in my family'),
          option('colleague', '💼', 'A colleague'),
        ],
      },
    },
  ],
}

const result: BlockData = {
  id: 'result',
  title: 'Your result',
  isExcludeFromProgress: true,
  steps: [
    {
      id: 'scoring',
      type: 'processing',
      heading: 'Working out your ==puzzle style==',
      image: 'break-thinking',
      isProgressHidden: true,
      stages: [{ label: 'Adding up your answers', seconds: 2 }],
    },
    {
      id: 'style_summary',
      type: 'dashboard_static',
      heading: 'Here is your ==puzzle style==, {{name}}',
      shouldHideBack: true,
      shouldHideMenuButtons: true,
      scoreLabel: 'Appetite for a challenge',
      scales,
      levels: [
        {
          from: 0,
          label: 'Wanderer',
          color: 'accentGreen',
          text: 'You play to unwind. We’ll keep things **light and varied.**',
        },
        {
          from: 35,
          label: 'Explorer',
          color: 'accentBlue',
          text: 'You enjoy a stretch now and then. We’ll **mix easy wins with harder rounds.**',
        },
        {
          from: 70,
          label: 'Detective',
          color: 'accentPurple',
          text: 'You like to get to the bottom of things. We’ll **bring out the hard ones** early.',
        },
      ],
      facts: [
        { emoji: '⏰', label: 'Sharpest', value: '{{best_time}}' },
        { emoji: '🧠', label: 'Skills', value: '{{skills}}' },
      ],
      disclaimer: 'This is just for fun. It is not a diagnosis or a measure of ability.',
    },
    {
      id: 'whats_inside',
      type: 'break_text_list',
      heading: 'Made for the =={{level}}== in you',
      image: 'break-navigate',
      buttonText: 'Create my plan',
      items: [
        { emoji: '🎮', title: 'Three games a day', text: 'Picked for the skills you chose.' },
        { emoji: '🪜', title: 'Levels that follow you', text: 'Never too easy for long.' },
        { emoji: '📈', title: 'A weekly look back', text: 'Your minutes and your best scores.' },
      ],
    },
    {
      id: 'choosing_games',
      type: 'processing_with_feedbacks',
      heading: 'Choosing ==your games==',
      stages: [
        { label: 'Matching your skills', seconds: 1.5 },
        { label: 'Setting your first level', seconds: 1.5 },
      ],
      reviewIds: sampleReviewIds,
    },
    {
      id: 'email',
      type: 'email',
      heading: 'Where should we send ==your plan==, {{name}}?',
      image: 'email',
      autocomplete: 'email',
      placeholder: 'you@example.com',
      marketingText: 'Email me tips, reminders and offers (optional).',
      privacyNote: 'Our [Privacy Policy](/legal/privacy.pdf) says how we use your address.',
    },
    {
      id: 'finishing_plan',
      type: 'processing_with_circle_and_reviews',
      heading: 'Adding the ==finishing touches==',
      stages: [{ label: 'Laying out your four weeks', seconds: 3 }],
      reviewIds: sampleReviewIds,
      claims: sampleClaims.slice(0, 3),
    },
    {
      id: 'plan',
      type: 'dashboard',
      heading: 'Your ==plan== is ready, {{name}}',
      subHeading: 'See how **{{daily_goal}}** adds up.',
      buttonText: 'Get my plan',
      chartTitle: 'Your minutes of practice',
      milestones: ['Warm up', 'Explore', 'Stretch', 'Soar'],
      defaultMinutes: 10,
      focusTitle: 'Where your time will go',
      scales,
      facts: [
        { emoji: '🧩', label: 'Your style', value: '{{level}}' },
        { emoji: '⏰', label: 'Best time to play', value: '{{best_time}}' },
      ],
      disclaimer: 'The chart shows time spent if you meet your daily goal.',
    },
  ],
}

export const showcaseBlocks = [aboutBlock, quickRound, routine, result]
