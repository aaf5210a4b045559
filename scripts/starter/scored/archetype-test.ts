import type { RankedTestData } from '../build/test-documents.ts'

export const archetypeTest: RankedTestData = {
  type: 'archetype',
  name: 'Archetype test',
  description: 'Forty-eight statements that show which of twelve characters lead your story.',
  instruction: 'Is this true of you?',
  disclaimer:
    'This result is for self-reflection. Archetypes are characters from storytelling, and your ranking is not a diagnosis or a clinical measure of personality.',
  categories: [
    {
      id: 'the_caregiver',
      name: 'The Caregiver',
      tagline: 'Looks after everyone',
      emoji: '🤲',
      color: 'accentGreen',
      description:
        'You see what people need, often before they ask, and you feel most yourself when you can provide it. Others do braver things because you are behind them. Your task is to count yourself among the people who deserve your care.',
      strengths: [
        'Making others feel safe',
        'Practical, dependable generosity',
        'Patience with people at their worst',
      ],
      blindSpots: ['Saying yes until you resent it', 'Helping with what someone needed to do alone'],
      whatToTry: [
        'Ask “Would you like help, or an ear?” before you step in',
        'Keep one evening a week that belongs to you',
        'Let someone do you a favor without repaying it',
      ],
      statements: [
        'I notice what people need before they ask.',
        'I often put other people’s plans ahead of my own.',
        'Looking after someone makes me feel like myself.',
        'I’m the one who checks that everyone got home safely.',
      ],
    },
    {
      id: 'the_creator',
      name: 'The Creator',
      tagline: 'Makes what was not there',
      emoji: '🎨',
      color: 'accentOrange',
      description:
        'You have an urge to turn what you imagine into something real, whether it is a song, a garden or a better way to run the week. Ready-made answers rarely satisfy you. Your task is to let finished work be less perfect than the idea was.',
      strengths: [
        'Original ideas, and plenty of them',
        'Care for how a thing is made',
        'Getting lost in good work for hours',
      ],
      blindSpots: ['Starting far more than you finish', 'Hearing criticism of your work as criticism of you'],
      whatToTry: [
        'Finish one small piece this week and show it to someone',
        'Set a tight limit, such as one hour or one page',
        'Keep new ideas on a list until the current one is done',
      ],
      statements: [
        'I get restless when I haven’t made anything for a while.',
        'I would rather design my own than buy one ready-made.',
        'I have more ideas for projects than time to do them.',
        'I like to leave my own stamp on everything I do.',
      ],
    },
    {
      id: 'the_destroyer',
      name: 'The Destroyer',
      tagline: 'Clears the way for the new',
      emoji: '🔥',
      color: 'accentRed',
      description:
        'You can tell when something is over, and you are willing to say so. Dead habits, empty rules and projects kept alive by politeness do not last long around you. Your task is to know what the cleared ground is for.',
      strengths: [
        'The courage to end what no longer works',
        'Saying what others only think',
        'Starting again without looking back',
      ],
      blindSpots: ['Throwing out what could have been mended', 'Underrating how much an ending hurts others'],
      whatToTry: [
        'Before you quit something, name one part worth keeping',
        'Sleep on any decision that cannot be undone',
        'Bring a proposal along with each objection',
      ],
      statements: [
        'When something stops working, I would rather end it than patch it.',
        'I have walked away from a whole chapter of my life to start again.',
        'Throwing things out makes me feel free.',
        'I challenge rules that have outlived their purpose.',
      ],
    },
    {
      id: 'the_fool',
      name: 'The Fool',
      tagline: 'Finds the fun in everything',
      emoji: '🃏',
      color: 'accentOrange',
      description:
        'You live in the present and refuse to let it be dull. Like the jester in the old stories, you can tell an awkward truth and get a laugh for it. Your task is to stay in the room when a moment needs to be serious.',
      strengths: [
        'Easing tension in seconds',
        'Trying things without fear of looking silly',
        'Seeing through pomp and pretense',
      ],
      blindSpots: ['Joking your way around a real feeling', 'Leaving the boring parts to other people'],
      whatToTry: [
        'Let one serious remark stand without a punchline',
        'Turn a chore into a race against the clock',
        'Tell a friend how you really are',
      ],
      statements: [
        'I crack a joke when things get tense.',
        'I don’t mind looking silly.',
        'I’ll drop my plans if something more fun comes up.',
        'I can turn almost any chore into a game.',
      ],
    },
    {
      id: 'the_innocent',
      name: 'The Innocent',
      tagline: 'Trusts that good will come',
      emoji: '🌤️',
      color: 'accentBlue',
      description:
        'You expect the best of people and of tomorrow, and that trust often brings out the best in both. Simple pleasures are enough for you, and you like to do the right thing plainly. Your task is to keep your hope while looking straight at bad news.',
      strengths: [
        'Hope that lifts the people around you',
        'Honesty with no hidden motive',
        'Delight in ordinary things',
      ],
      blindSpots: ['Waiting for a problem to go away by itself', 'Trusting a promise that needed checking'],
      whatToTry: [
        'Ask “What could go wrong?” once before a big yes',
        'Have the awkward conversation while it is still small',
        'Note three good things each evening, and one that needs attention',
      ],
      statements: [
        'I believe that things usually work out in the end.',
        'I trust people until they give me a reason not to.',
        'Small, simple pleasures are enough to make my day.',
        'I forgive easily and start fresh.',
      ],
    },
    {
      id: 'the_lover',
      name: 'The Lover',
      tagline: 'Lives wholeheartedly',
      emoji: '💗',
      color: 'accentRed',
      description:
        'You give your whole attention to what you love: people, places, food, music, work. You would take a few deep bonds over a crowd of acquaintances, and you make others feel chosen. Your task is to stay yourself inside a close relationship.',
      strengths: ['Warmth that people can feel', 'Deep loyalty', 'An eye for beauty, and time for it'],
      blindSpots: ['Needing reassurance to feel secure', 'Falling for how you imagine someone to be'],
      whatToTry: [
        'Keep one pleasure that is yours alone',
        'Say what you want instead of hoping it will be guessed',
        'Disagree about something small, and notice that the bond holds',
      ],
      statements: [
        'When I care about someone, I hold nothing back.',
        'Beautiful things can move me to tears.',
        'I feel most alive in a close, one-to-one conversation.',
        'I follow my heart, even when my head objects.',
      ],
    },
    {
      id: 'the_magician',
      name: 'The Magician',
      tagline: 'Turns one thing into another',
      emoji: '✨',
      color: 'accentPurple',
      description:
        'You see what a person or a situation could become, and the small shift that would get it there. Often you change things simply by describing them in a new way. Your task is to use that influence openly, and to stay for the slow work after the breakthrough.',
      strengths: [
        'Finding the opening in a setback',
        'Connecting ideas that seemed unrelated',
        'Helping others believe that change is possible',
      ],
      blindSpots: ['Steering people without telling them', 'Expecting one insight to do the work of a habit'],
      whatToTry: [
        'Turn your boldest idea into three ordinary steps',
        'Ask whether someone wants to change before you help them to',
        'Write down your hunches, and count how many come true',
      ],
      statements: [
        'I can often change a situation by changing how people see it.',
        'I see what people could become before they do.',
        'My hunches lead me to connections that others miss.',
        'I’m good at turning a setback into an opening.',
      ],
    },
    {
      id: 'the_orphan',
      name: 'The Orphan',
      tagline: 'Keeps it real, and sticks together',
      emoji: '🏘️',
      color: 'accentGreen',
      description:
        'You know that life is not always fair, and it has made you both realistic and kind. You have no time for airs, you side with whoever is left out, and you value belonging because you do not take it for granted. Your task is to let trustworthy people prove it.',
      strengths: [
        'Resilience that has been tested',
        'Fellow feeling for anyone having a hard time',
        'Common sense about promises',
      ],
      blindSpots: [
        'Expecting a letdown so firmly that you never ask',
        'Playing yourself down in order to fit in',
      ],
      whatToTry: [
        'Ask for one small piece of help this week',
        'List what you have come through, and what got you through it',
        'Join a group that meets regularly, and keep turning up',
      ],
      statements: [
        'I have learned not to count on being rescued.',
        'I side with whoever is being left out.',
        'I would rather be one of the group than stand above it.',
        'Hard times have made me good at spotting empty promises.',
      ],
    },
    {
      id: 'the_ruler',
      name: 'The Ruler',
      tagline: 'Brings order and takes charge',
      emoji: '👑',
      color: 'accentPurple',
      description:
        'When nobody is in charge, you feel it, and before long you are. You like clear roles, fair rules and plans that hold, and you accept the blame as well as the credit. Your task is to build something that runs well without you.',
      strengths: [
        'Deciding when others hesitate',
        'Turning confusion into a plan',
        'Taking responsibility for the outcome',
      ],
      blindSpots: ['Holding on to work that others could do', 'Hearing a question as a challenge'],
      whatToTry: [
        'Hand over a whole task, including how it is done',
        'Speak last in your next meeting',
        'Leave one day a month unplanned',
      ],
      statements: [
        'In a group with no leader, I end up taking charge.',
        'I like to set up rules and routines that keep things running.',
        'I’m comfortable making decisions that affect other people.',
        'I feel responsible for how the whole thing turns out.',
      ],
    },
    {
      id: 'the_sage',
      name: 'The Sage',
      tagline: 'Wants to know what is true',
      emoji: '🦉',
      color: 'accentBlue',
      description:
        'You would rather understand than be comforted. You step back, check the sources and think it through, which is why people bring you their hardest questions. Your task is to act while you are still only fairly sure.',
      strengths: [
        'Clear, fair judgment',
        'Curiosity that goes below the surface',
        'Changing your mind when the facts change',
      ],
      blindSpots: ['Researching as a way of putting things off', 'Seeming distant when someone needs warmth'],
      whatToTry: [
        'Set a date by which you will decide with what you know',
        'Try one thing before reading about it',
        'Ask how someone feels before you say what you think',
      ],
      statements: [
        'I would rather know an uncomfortable truth than not know.',
        'I research a subject thoroughly before I form an opinion.',
        'People come to me for a calm, objective view.',
        'Understanding something is reward enough for me.',
      ],
    },
    {
      id: 'the_seeker',
      name: 'The Seeker',
      tagline: 'Follows the open road',
      emoji: '🧭',
      color: 'accentGreen',
      description:
        'Some part of you is always looking at the horizon. New places, ideas and ways of living show you who you are, and you will give up a good deal of comfort to stay free. Your task is to notice when you have found something worth staying for.',
      strengths: [
        'Independence of mind',
        'Ease in unfamiliar places',
        'Refusing to settle for a life that does not fit',
      ],
      blindSpots: ['Leaving just as things begin to deepen', 'Taking every commitment for a cage'],
      whatToTry: [
        'Explore a part of your own town as a visitor would',
        'Give one pursuit ninety days before you judge it',
        'Invite someone along on your next adventure',
      ],
      statements: [
        'Too much routine makes me feel trapped.',
        'I’m happy to set off for somewhere new on my own.',
        'I often feel that there is a better life still to be found.',
        'I would give up security to keep my freedom.',
      ],
    },
    {
      id: 'the_warrior',
      name: 'The Warrior',
      tagline: 'Rises to the challenge',
      emoji: '🛡️',
      color: 'accentRed',
      description:
        'A hard goal wakes you up. You train, persist and stand your ground, for yourself and for people who cannot, and you keep your word when it costs you. Your task is to choose which battles deserve you, and to rest between them.',
      strengths: [
        'Discipline on the days when motivation is missing',
        'Courage under pressure',
        'Standing up for others',
      ],
      blindSpots: ['Turning a conversation into a contest', 'Ignoring tiredness until it stops you'],
      whatToTry: [
        'Plan your rest as seriously as your effort',
        'Ask “Will this matter in a year?” before you fight it',
        'Do something you are bad at, and keep no score',
      ],
      statements: [
        'A tough challenge brings out the best in me.',
        'I keep going long after others would have quit.',
        'I stand my ground, even when it means a fight.',
        'I push myself to beat my own best.',
      ],
    },
  ],
}
