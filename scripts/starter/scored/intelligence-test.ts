import type { RankedTestData } from '../build/test-documents.ts'

export const intelligenceTest: RankedTestData = {
  type: 'intelligence',
  name: 'Intelligence type test',
  description: 'Forty-five quick statements that rank nine ways of being smart.',
  instruction: 'Does this sound like you?',
  disclaimer:
    'This result is for self-reflection. It ranks what you said about your interests and habits, and is not a diagnosis or a clinical measure of ability.',
  color: 'accentGreen',
  categories: [
    {
      id: 'naturalistic',
      name: 'Naturalistic',
      tagline: 'Nature Smart',
      emoji: '🌿',
      color: 'accentGreen',
      description:
        'You notice the living world in detail: which bird has gone quiet, which plant needs water, when the weather is about to turn. You learn by observing over time and sorting what you see into kinds, and you often think best outdoors.',
      strengths: [
        'Spotting small differences that others walk past',
        'Sorting a jumble into sensible groups',
        'Patience with things that grow slowly',
      ],
      blindSpots: [
        'Losing energy in windowless, screen-heavy days',
        'Collecting observations long after it is time to decide',
      ],
      whatToTry: [
        'Visit the same patch of ground each week and note what changed',
        'Take a hard problem for a walk',
        'Log what you find for a local wildlife survey',
      ],
      statements: [
        'I can name many of the trees or birds where I live.',
        'Plants and animals do well in my care.',
        'I notice the first small signs of a new season.',
        'I like sorting things I find, such as shells, stones or leaves.',
        'An hour outdoors clears my head like nothing else.',
      ],
    },
    {
      id: 'existential',
      name: 'Existential',
      tagline: 'Big Picture Smart',
      emoji: '🌌',
      color: 'accentPurple',
      description:
        'You want to know what things are for. While others settle the details, you ask what the whole effort means and whether it will matter in fifty years. You can live with a question that has no answer, and you work hardest when you believe in the purpose.',
      strengths: [
        'Seeing how one small task fits a larger purpose',
        'Questioning what everyone else takes for granted',
        'Staying calm with uncertainty',
      ],
      blindSpots: [
        'Finding routine tasks too pointless to begin',
        'Turning a practical choice into a debate about principles',
      ],
      whatToTry: [
        'Write one sentence on why a dull task matters, then do it',
        'Read a thinker you expect to disagree with',
        'End each big conversation with one small next step',
      ],
      statements: [
        'I often wonder why we are here.',
        'I need to know the point of a task before I can care about it.',
        'I enjoy questions that have no final answer.',
        'I think about what the world will be like long after I’m gone.',
        'I like comparing how different beliefs explain life.',
      ],
    },
    {
      id: 'logical_mathematical',
      name: 'Logical-mathematical',
      tagline: 'Number Smart',
      emoji: '🧮',
      color: 'accentBlue',
      description:
        'You look for the rule behind the examples. Numbers, causes and tidy chains of reasoning feel like solid ground, and a claim without evidence makes you itch. Faced with a mess, you break it into parts and test them one at a time.',
      strengths: [
        'Breaking a large problem into steps',
        'Finding the gap in an argument',
        'Estimating costs, odds and quantities',
      ],
      blindSpots: [
        'Overlooking what cannot be counted, such as morale',
        'Offering a fix to someone who wanted sympathy',
      ],
      whatToTry: [
        'Guess a figure before you look it up, and track how close you get',
        'Automate one weekly chore with a spreadsheet',
        'Explain your reasoning with a story and no numbers',
      ],
      statements: [
        'I do sums in my head before anyone finds a calculator.',
        'I quickly spot the flaw in an argument.',
        'I play strategy games or logic puzzles for fun.',
        'I want to see the figures before I believe a claim.',
        'When something breaks, I rule out the causes one by one.',
      ],
    },
    {
      id: 'spatial',
      name: 'Spatial',
      tagline: 'Picture Smart',
      emoji: '🎨',
      color: 'accentOrange',
      description:
        'You think in pictures. You can turn an object over in your mind, see a room rearranged before anything moves, and find your way back along a street you walked once. An idea often becomes clear to you only when you have drawn it.',
      strengths: [
        'Imagining a thing before it exists',
        'Reading maps, plans and diagrams at a glance',
        'An eye for proportion, color and layout',
      ],
      blindSpots: [
        'Drifting off during long spoken instructions',
        'Assuming that others can see the picture in your head',
      ],
      whatToTry: [
        'Take your next set of notes as a diagram',
        'Sketch one ordinary object a day for a week',
        'Remember a list by placing its items around your home in your mind',
      ],
      statements: [
        'I can find my way back to a place after one visit.',
        'I can picture a room with the furniture moved around.',
        'I reach for a pen and sketch when I explain something.',
        'A diagram tells me more than a page of instructions.',
        'I can tell at a glance whether things will fit in a suitcase.',
      ],
    },
    {
      id: 'bodily_kinesthetic',
      name: 'Bodily-kinesthetic',
      tagline: 'Body Smart',
      emoji: '🤸',
      color: 'accentRed',
      description:
        'You understand things by doing them. Your hands remember what a manual never could, and you have a good feel for timing, balance and how much force is enough. Moving helps you think, so a long day in a chair costs you more than it costs most.',
      strengths: [
        'Picking up a physical skill after a few tries',
        'Careful, capable hands',
        'Learning fast from trial and error',
      ],
      blindSpots: [
        'Starting before you have read the instructions',
        'Mistaking restlessness for a lack of interest',
      ],
      whatToTry: [
        'Walk while you take calls or rehearse a talk',
        'Build a rough model when an idea will not come clear',
        'Learn a craft or sport that is nothing like your usual one',
      ],
      statements: [
        'I learn best by trying a thing with my own hands.',
        'I pick up dance steps or sports moves quickly.',
        'I think better when I’m moving.',
        'I enjoy making or mending things by hand.',
        'I have good balance and rarely fumble a catch.',
      ],
    },
    {
      id: 'interpersonal',
      name: 'Interpersonal',
      tagline: 'People Smart',
      emoji: '🤝',
      color: 'accentOrange',
      description:
        'You read people well. You catch the pause before a yes, sense who has been left out, and change how you say a thing to suit whoever is listening. Your ideas come alive in conversation, and groups tend to run more smoothly with you in them.',
      strengths: [
        'Sensing what someone feels but has not said',
        'Helping two sides hear each other',
        'Earning trust quickly',
      ],
      blindSpots: ['Agreeing in order to keep the peace', 'Taking on the mood of the room as your own'],
      whatToTry: [
        'Write down your own opinion before you ask for others',
        'Learn something by teaching it to a friend',
        'Check a hunch about someone by asking them',
      ],
      statements: [
        'I can tell how a friend feels before they say a word.',
        'People come to me to settle their disagreements.',
        'I get my best ideas by talking with others.',
        'I find it easy to put a stranger at ease.',
        'I change how I explain things to suit who is listening.',
      ],
    },
    {
      id: 'musical',
      name: 'Musical',
      tagline: 'Music Smart',
      emoji: '🎵',
      color: 'accentPurple',
      description:
        'You hear structure in sound. Tunes stay with you, a wrong note stands out, and you notice the rhythm in speech, footsteps and machines. Sound changes your mood quickly, which makes it both your best tool and your worst distraction.',
      strengths: [
        'A strong memory for melody and rhythm',
        'Hearing the tone behind the words',
        'A feel for timing and pace',
      ],
      blindSpots: ['Losing focus in noisy places', 'Judging a message by how it sounds'],
      whatToTry: [
        'Set something you must memorize to a beat',
        'Follow a single instrument through a song you love',
        'Give ten minutes a day to an instrument, or join a choir',
      ],
      statements: [
        'I can hum a tune after hearing it once or twice.',
        'I notice right away when a note is out of tune.',
        'I often catch myself tapping out a rhythm.',
        'I can pick out the separate instruments in a song.',
        'I make up little tunes or harmonies as I go about my day.',
      ],
    },
    {
      id: 'intrapersonal',
      name: 'Intrapersonal',
      tagline: 'Self Smart',
      emoji: '🪞',
      color: 'accentBlue',
      description:
        'You know your own workings. You can usually name what you feel and trace where it came from, and you have a fair idea of what you are good at. You set your own goals, need little applause, and make sense of events by thinking them over alone.',
      strengths: [
        'Honest judgment of your own abilities',
        'Keeping going without being pushed',
        'Making choices that fit your values',
      ],
      blindSpots: [
        'Going over an event long after it has taught you all it can',
        'Forgetting to tell others what you have decided',
      ],
      whatToTry: [
        'Give reflection ten minutes, and finish with one action',
        'Note what you expect from a decision, and check in a month',
        'Ask a friend how they see you, and compare',
      ],
      statements: [
        'I can usually name exactly what I’m feeling.',
        'I need time alone to make sense of my day.',
        'I have a clear idea of my strengths and my limits.',
        'I set goals for myself and keep to them without being pushed.',
        'After a mistake, I work out why I acted as I did.',
      ],
    },
    {
      id: 'linguistic',
      name: 'Linguistic',
      tagline: 'Word Smart',
      emoji: '📚',
      color: 'accentGreen',
      description:
        'Words are how you get a grip on things. You enjoy the difference between the right word and the nearly right one, remember how something was phrased, and often find out what you think by writing or saying it. You can make a tangled subject easy to follow.',
      strengths: [
        'Explaining things clearly',
        'Telling a story that people remember',
        'Learning quickly from reading and listening',
      ],
      blindSpots: [
        'Winning an argument even when you are wrong',
        'Using three paragraphs where a picture would do',
      ],
      whatToTry: [
        'Write a hundred words a day, then cut them to fifty',
        'Learn enough of a new language to get a joke in it',
        'Sum up the other person’s view before you give yours',
      ],
      statements: [
        'I read for pleasure most days.',
        'I keep searching until I find exactly the right word.',
        'I love puns, crosswords or other word games.',
        'Writing something down helps me work out what I think.',
        'People enjoy the way I tell a story.',
      ],
    },
  ],
}
