import { testDefinitionTypes } from '#core/model/test.ts'
import { list, type AssetIdOf, type StarterDocument } from '../build/parts.ts'
import { puzzleSteps } from '../build/puzzle-steps.ts'
import { copy, line, lines } from '../build/text.ts'
import { starterPuzzles } from '../starter-puzzles.ts'

/** The score for 0 to 30 right answers. */
const results = [
  0, 62, 64, 67, 70, 73, 76, 79, 82, 83, 85, 88, 91, 94, 97, 100, 103, 106, 109, 112, 115, 118, 121, 124, 127,
  130, 133, 136, 139, 142, 145,
]

// The ids sound clinical and the test is not, so the labels that people read only describe the score.
const bands = [
  {
    id: 'moderatelyImpaired',
    min: 0,
    max: 55,
    label: 'Very low',
    recommendation:
      'A score like this usually means that the time ran out or the puzzles were new to you, so it says little about you. Practice on a few easy ones, then retake the test somewhere quiet.',
  },
  {
    id: 'mildlyImpaired',
    min: 55,
    max: 69,
    label: 'Low',
    recommendation:
      'These puzzles have a knack to them, and it can be learned. Practice following one thing at a time along a row, first the shape and then the shading, and retake the test when you are rested.',
  },
  {
    id: 'borderlineImpaired',
    min: 70,
    max: 79,
    label: 'Below average',
    recommendation:
      'You found the rule in some of the puzzles. Practice saying a row’s rule out loud before you look at the options, then retake the test and see what has changed.',
  },
  {
    id: 'lowAverage',
    min: 80,
    max: 89,
    label: 'Low average',
    recommendation:
      'You are close to the middle of the scale. Many puzzles follow two rules at once, so practice checking for a second one before you choose, and retake the test in a week or two.',
  },
  {
    id: 'average',
    min: 90,
    max: 109,
    label: 'Average',
    recommendation:
      'Most people fall in this range. You can find a pattern and carry it forward. To go further, try puzzles in which two pictures are added together or taken from each other.',
  },
  {
    id: 'highAverage',
    min: 110,
    max: 119,
    label: 'High average',
    recommendation:
      'You solved about two puzzles in three, which takes holding more than one rule in mind. Move quickly through the easy ones next time, and keep your minutes for the last ten.',
  },
  {
    id: 'superior',
    min: 120,
    max: 129,
    label: 'Superior',
    recommendation:
      'You kept finding the rule well after the puzzles stopped being obvious. Logic grids, chess problems and a first programming project all reward that kind of patience.',
  },
  {
    id: 'gifted',
    min: 130,
    max: 144,
    label: 'Gifted',
    recommendation:
      'Only a handful of puzzles got past you. You are likely to enjoy problems with no set method, so try an open-ended one: a proof, a strategy game, or designing a puzzle of your own.',
  },
  {
    id: 'veryGifted',
    min: 145,
    max: 145,
    label: 'Very gifted',
    recommendation:
      'Thirty out of thirty. As far as this test can tell, you are officially a genius! There is nothing harder here, so see whether you can do it again with our other set of puzzles.',
  },
]

const wordings: Record<string, { name: string; description: string }> = {
  iq: { name: 'IQ test', description: 'Thirty picture puzzles in 15 minutes, from gentle to fiendish.' },
  'iq-2': {
    name: 'IQ test, second set',
    description: 'Thirty more puzzles on the same scale, for a fresh attempt.',
  },
}

export const iqTests = (assetIdOf: AssetIdOf, languages?: string[]): StarterDocument[] =>
  [...starterPuzzles().tests].map(([name, puzzles]) => ({
    _id: `test-${name}`,
    _type: 'test',
    id: 'iq',
    type: testDefinitionTypes.iq,
    name: line(wordings[name]?.name),
    description: lines(wordings[name]?.description),
    instruction: copy('Which picture is ==missing==?'),
    disclaimer: lines(
      'This result is for self-reflection and fun. It is not a diagnosis or a clinical measure: the score comes from a fixed table, and the test has not been standardized on a population.',
    ),
    steps: puzzleSteps(puzzles, assetIdOf, languages),
    scoreLabel: line('IQ'),
    isIqScale: true,
    results,
    classification: list('testBand', bands, ({ label, recommendation, ...band }) => ({
      ...band,
      label: line(label),
      recommendation: lines(recommendation),
    })),
  }))
