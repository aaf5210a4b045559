import { option, type BlockData } from '../build/quiz-data.ts'
import { ageGroups } from '../common-options.ts'

/** The branch: `experience` changes a break's wording, shows one step and skips another. */
export const aboutBlock: BlockData = {
  id: 'about',
  title: 'About you',
  color: 'accentPurple',
  steps: [
    {
      id: 'experience',
      type: 'select_one',
      heading: 'Have you played brain games before?',
      options: [
        option('new', '🐣', 'I’m new to them', 'Show me around'),
        option('casual', '🐤', 'Now and then', 'I know the basics'),
        option('regular', '🦅', 'Nearly every day', 'Bring on the hard ones'),
      ],
    },
    {
      id: 'age',
      type: 'select_one',
      heading: 'How ==old== are you?',
      profileField: 'age',
      options: ageGroups,
    },
    {
      id: 'gender',
      type: 'select_one',
      heading: 'What is your ==gender==?',
      profileField: 'gender',
      options: [
        { value: 'female', text: 'Female' },
        { value: 'male', text: 'Male' },
        { value: 'other', text: 'Another gender' },
        { value: 'undisclosed', text: 'I’d rather not say' },
      ],
    },
    {
      id: 'first_name',
      type: 'name',
      heading: 'What should we ==call you==?',
      subHeading: 'A first name or a nickname is fine.',
      placeholder: 'Your name',
      isRequired: true,
    },
    {
      id: 'hello',
      type: 'break',
      heading: 'Nice to meet you, =={{name|friend}}==!',
      image: 'break-together',
      body: 'A few more questions, and we’ll put together games that **suit your style.**',
      isExcludeFromProgress: true,
      conditions: [
        {
          effect: 'override',
          definer_id: 'experience',
          definer_options: ['new'],
          image: 'break-small-steps',
          body: 'Everyone starts at level one. We’ll **begin gently** and explain each game as you go.',
        },
      ],
    },
    {
      id: 'how_it_works',
      type: 'break_text',
      heading: 'How a ==session== works',
      body: 'You play three short games, each for a different skill. Do well, and the next round gets a little harder. Stumble, and it eases off. **There is no way to fail.**',
      source: 'From the app’s welcome guide',
      conditions: [{ effect: 'show', definer_id: 'experience', definer_options: ['new'] }],
    },
    {
      id: 'favorite_game',
      type: 'select_one',
      heading: 'Which game do you ==come back to==?',
      conditions: [{ effect: 'skip', definer_id: 'experience', definer_options: ['new'] }],
      options: [
        option('crosswords', '✏️', 'Crosswords'),
        option('sudoku', '🔢', 'Sudoku'),
        option('chess', '♟️', 'Chess'),
        option('other', '🎲', 'Something else'),
      ],
    },
    {
      id: 'skills',
      type: 'select_many_with_images',
      heading: 'What would you like to ==practice==?',
      subHeading: 'Choose all that apply.',
      isRequired: true,
      profileField: 'improvementAreas',
      options: [
        { value: 'memory', text: 'Memory', image: 'option-memory' },
        { value: 'attention', text: 'Logic', image: 'option-logic' },
        { value: 'calculation', text: 'Calculation', image: 'option-numbers' },
        { value: 'problemSolving', text: 'Problem solving', image: 'option-focus' },
      ],
    },
  ],
}
