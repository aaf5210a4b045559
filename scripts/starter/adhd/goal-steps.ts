import { noneOfThese, option, type OptionData, type StepData } from '../build/quiz-data.ts'
import { dailyGoals } from '../common-options.ts'

const chooseMany = (id: string, heading: string, options: OptionData[]): StepData => ({
  id,
  type: 'select_many',
  heading,
  subHeading: 'Choose all that apply.',
  isRequired: true,
  options,
})

export const goalSteps: StepData[] = [
  chooseMany('current_goals', 'What would you like ==more of== right now?', [
    option('focus', '🎯', 'Focus'),
    option('calm', '🌊', 'Calm'),
    option('follow_through', '✅', 'Follow-through'),
    option('confidence', '💪', 'Confidence'),
    option('fun', '🎈', 'Fun'),
  ]),
  {
    ...chooseMany('improvement_areas', 'Which ==skills== do you want to practice?', [
      option('memory', '🧠', 'Memory'),
      option('problemSolving', '🧩', 'Problem solving'),
      option('criticalThinking', '🔍', 'Critical thinking'),
      // The app knows this area as `attention` and shows it as Logic.
      option('attention', '♟️', 'Logic'),
      option('calculation', '🔢', 'Calculation'),
      option('creativity', '🎨', 'Creativity'),
      option('intelligence', '💡', 'Intelligence'),
      option('other', '✨', 'Other'),
    ]),
    profileField: 'improvementAreas',
  },
  chooseMany('discover_about_yourself', 'What would you like to ==discover== about yourself?', [
    option('strengths', '🌟', 'My strengths'),
    option('thinking_style', '💭', 'How I think and learn'),
    option('archetype', '🎭', 'My personality archetype'),
    option('reasoning', '📐', 'How I do at reasoning puzzles'),
    option('motivation', '🔥', 'What motivates me'),
  ]),
  chooseMany('positive_habits', 'Which habits would you like to ==build==?', [
    option('planning', '📝', 'Planning my day'),
    option('single_tasking', '☝️', 'Doing one thing at a time'),
    option('reading', '📚', 'Reading more'),
    option('moving', '🚶', 'Moving every day'),
    option('bedtime', '🌙', 'A regular bedtime'),
    noneOfThese('None for now'),
  ]),
  chooseMany('quit_habits', 'And which would you like to ==leave behind==?', [
    option('scrolling', '📱', 'Endless scrolling'),
    option('last_minute', '⏰', 'Leaving it to the last minute'),
    option('late_nights', '🦉', 'Staying up too late'),
    option('impulse_buying', '🛒', 'Impulse buying'),
    option('self_criticism', '🌧️', 'Being hard on myself'),
    noneOfThese('None for now'),
  ]),
  {
    id: 'daily_goal',
    type: 'select_one',
    heading: 'Choose your ==daily goal==',
    subHeading: 'Pick one that you could manage on a busy day.',
    profileField: 'dailyGoal',
    options: dailyGoals,
  },
  {
    id: 'navigate_with_ease',
    type: 'break_text_list',
    heading: 'Navigate ADHD with ease',
    subHeading: 'Here is what **{{daily_goal}}** will look like.',
    image: 'break-navigate',
    buttonText: 'Create my plan',
    items: [
      { emoji: '🎮', title: 'Short games', text: 'Each has a clear start and finish.' },
      { emoji: '🧭', title: 'Nothing to decide', text: 'Today’s games are already picked.' },
      { emoji: '📈', title: 'Progress you can see', text: 'Follow your scores, skill by skill.' },
      { emoji: '💛', title: 'Room for off days', text: 'Miss a day and simply carry on.' },
    ],
  },
]
