import { noneOfThese, option, type StepData } from '../build/quiz-data.ts'
import { ageGroups } from '../common-options.ts'

/** The first four have no conditions or placeholders, so the landing page can show them before React loads. */
export const backgroundSteps: StepData[] = [
  { id: 'age', type: 'select_one', heading: 'How old are you?', profileField: 'age', options: ageGroups },
  {
    id: 'adhd_symptoms',
    type: 'select_one',
    heading: 'Do you notice ==signs of ADHD== in yourself?',
    subHeading: 'You don’t need a diagnosis to take this quiz.',
    options: [
      option('diagnosed', '📋', 'Yes, and I have a diagnosis'),
      option('suspected', '🙋', 'Yes, I think I do'),
      option('unsure', '🤔', 'I’m not sure'),
      option('curious', '👀', 'Not really, I’m just curious'),
    ],
  },
  {
    id: 'adhd_symptoms_first_notice',
    type: 'select_one',
    heading: 'When did you ==first notice== that focusing can be hard?',
    options: [
      option('childhood', '🧸', 'As a child'),
      option('teens', '🎒', 'In my teens'),
      option('adulthood', '💼', 'As an adult'),
      option('recently', '📅', 'In the past year'),
      option('unsure', '🤷', 'I can’t say'),
    ],
  },
  {
    id: 'adhd_impact_areas',
    type: 'select_many',
    heading: 'Where do you ==feel it most==?',
    subHeading: 'Choose all that apply.',
    isRequired: true,
    options: [
      option('work', '💻', 'Work or studies'),
      option('home', '🏠', 'Home and chores'),
      option('relationships', '💬', 'Friends and family'),
      option('money', '💳', 'Money and paperwork'),
      option('rest', '😴', 'Sleep and rest'),
      noneOfThese(),
    ],
  },
  {
    id: 'adhd_life_difficulties',
    type: 'select_many',
    heading: 'What makes an ==ordinary day== harder?',
    subHeading: 'Choose all that apply.',
    isRequired: true,
    options: [
      option('starting', '🚦', 'Getting started'),
      option('finishing', '🏁', 'Finishing what I start'),
      option('forgetting', '🔑', 'Forgetting or losing things'),
      option('racing_thoughts', '🌪️', 'Racing thoughts'),
      option('impulses', '⚡', 'Acting before I think'),
      noneOfThese(),
    ],
  },
  {
    id: 'adhd_struggled',
    type: 'select_one',
    heading: 'Have you ever struggled to ==keep a routine== going?',
    options: [
      option('often', '🔁', 'Yes, I keep starting over'),
      option('sometimes', '🎢', 'It goes well, then it slips'),
      option('rarely', '👌', 'No, routines suit me'),
      option('never_tried', '🌱', 'I haven’t really tried one'),
    ],
  },
  {
    id: 'not_alone',
    type: 'break',
    heading: 'You are not alone!',
    image: 'break-together',
    body: 'Plenty of people find it hard to focus, plan and follow through. **It isn’t laziness.** Let’s look at how it shows up in your day.',
    conditions: [
      {
        effect: 'override',
        definer_id: 'adhd_struggled',
        definer_options: ['often', 'sometimes'],
        body: 'Plenty of people start a routine full of hope and lose it a week later. **It isn’t laziness,** and starting again counts. Let’s see what gets in your way.',
      },
      {
        effect: 'override',
        definer_id: 'adhd_symptoms',
        definer_options: ['unsure', 'curious'],
        body: 'Plenty of people wonder why their attention works the way it does. **Curiosity is a good start.** Let’s look at an ordinary day of yours.',
      },
    ],
  },
]
