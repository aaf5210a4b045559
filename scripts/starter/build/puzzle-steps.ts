import type { Puzzle, PuzzlePicture } from '../../puzzles/generate.ts'
import { list, reference, type AssetIdOf } from './parts.ts'
import { line } from './text.ts'

/** The `steps` field of a test made of these puzzles. */
export function puzzleSteps(puzzles: Puzzle[], assetIdOf: AssetIdOf) {
  const picture = ({ fileName, alt }: PuzzlePicture) => ({
    _type: 'picture',
    asset: reference(assetIdOf(fileName)),
    alt: line(alt),
  })
  return list('testQuestion', [...puzzles.entries()], ([index, { grid, options, answer }]) => ({
    id: `puzzle_${index + 1}`,
    heading_image: picture(grid),
    options: list('testOption', options, (option) => ({ id: option.id, image: picture(option) })),
    correct_answer_id: answer,
  }))
}
