import type { OptionData, StepData } from '../build/quiz-data.ts'

/** A high score means more difficulty, so the summary names the difficulty and the plan names the aim. */
const areas = [
  { key: 'focus', difficulty: 'Getting distracted', aim: 'Staying focused' },
  { key: 'time', difficulty: 'Losing track of time', aim: 'Keeping time' },
  { key: 'planning', difficulty: 'Putting things off', aim: 'Getting started' },
  { key: 'mood', difficulty: 'Ups and downs', aim: 'Winding down' },
]

export const planScales = areas.map(({ key, aim }) => ({ key, label: aim }))

const frequencies: OptionData[] = [
  { value: 'always', emoji: '🌕', text: 'Always', grade: 4 },
  { value: 'often', emoji: '🌖', text: 'Often', grade: 3 },
  { value: 'sometimes', emoji: '🌗', text: 'Sometimes', grade: 2 },
  { value: 'rarely', emoji: '🌘', text: 'Rarely', grade: 1 },
  { value: 'never', emoji: '🌑', text: 'Never', grade: 0 },
]

const howOften = (id: string, answerKey: string, heading: string, subHeading: string): StepData => ({
  id,
  type: 'select_one',
  heading,
  subHeading,
  answerKey,
  options: frequencies,
})

const statement = (id: string, answerKey: string, heading: string): StepData => ({
  id,
  type: 'yes_no_score',
  heading,
  subHeading: 'Does this sound like you?',
  answerKey,
})

export const scoredSteps: StepData[] = [
  howOften(
    'losing_track_of_time',
    'time',
    'How often do you ==lose track of time==?',
    'You look up, and five minutes have become an hour.',
  ),
  howOften(
    'background_noise',
    'focus',
    'How often does ==background noise== distract you?',
    'A chat across the room, a ticking clock, a TV next door.',
  ),
  howOften(
    'doomscrolling',
    'focus',
    'How often do you catch yourself ==doomscrolling==?',
    'You meant to check one thing, and you’re still there.',
  ),
  howOften(
    'fatigue',
    'mood',
    'How often do you feel ==worn out==?',
    'Even on days when you haven’t done much.',
  ),
  howOften(
    'mood_changes',
    'mood',
    'How often does your ==mood change quickly==?',
    'Fine one moment, flat or irritated the next.',
  ),
  howOften(
    'delaying_tasks',
    'planning',
    'How often do you ==put tasks off==?',
    'Even small ones, like answering a message.',
  ),
  {
    id: 'small_steps',
    type: 'break',
    heading: 'Small steps still ==count==',
    image: 'break-small-steps',
    body: 'You don’t have to change everything at once. Your plan will ask for **a few minutes a day.** Six quick statements, and your summary is ready.',
    conditions: [
      {
        effect: 'override',
        definer_id: 'doomscrolling',
        definer_score: { min: 3, max: 4 },
        body: 'A feed never ends, but a game does. Your plan will give you **something short to open instead.** Six quick statements, and your summary is ready.',
      },
    ],
  },
  statement('disorganisation', 'planning', 'My things end up in piles, however often I tidy them.'),
  statement('concentration', 'focus', 'I read the same paragraph again because my mind drifted.'),
  statement('time_management', 'time', 'Things take me much longer than I planned.'),
  statement('task_switching', 'focus', 'Once I’m interrupted, it’s hard to get back to what I was doing.'),
  statement('procrastination', 'planning', 'I can’t get going until the deadline is right in front of me.'),
  statement('emotions', 'mood', 'Small setbacks can bring on very big feelings.'),
  {
    id: 'adhd_summary',
    type: 'dashboard_static',
    heading: 'Your ==ADHD profile==',
    subHeading: 'Based on your answers. Not a diagnosis.',
    shouldHideBack: true,
    shouldHideMenuButtons: true,
    scoreLabel: 'ADHD-like traits',
    scales: areas.map(({ key, difficulty }) => ({ key, label: difficulty })),
    levels: [
      {
        from: 0,
        label: 'Low',
        color: 'accentGreen',
        text: '**Few of these difficulties sound like you.** Your plan can be about variety, challenge and the fun of a good puzzle.',
      },
      {
        from: 25,
        label: 'Mild',
        color: 'accentBlue',
        text: '**Some of these difficulties turn up now and then.** Your plan will give a little more time to the areas where you notice them.',
      },
      {
        from: 50,
        label: 'Moderate',
        color: 'accentOrange',
        text: '**Several of these difficulties are a regular part of your week.** Your plan will start with the ones that you feel most.',
      },
      {
        from: 75,
        label: 'High',
        color: 'accentRed',
        text: '**You meet many of these difficulties most days,** and that takes energy. Your plan will start gently. It may also be worth talking to a doctor about them.',
      },
    ],
    facts: [
      { emoji: '📅', label: 'First noticed', value: '{{adhd_symptoms_first_notice}}' },
      { emoji: '📍', label: 'Felt most in', value: '{{adhd_impact_areas}}' },
    ],
    disclaimer:
      'This summary is for self-reflection. It is not a diagnosis or a clinical measure. Only a qualified professional can assess ADHD.',
  },
]
