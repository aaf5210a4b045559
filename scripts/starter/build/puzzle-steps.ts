import { spell } from '../../puzzles/descriptions.ts'
import type { Puzzle, PuzzlePicture } from '../../puzzles/generate.ts'
import { catalogues } from '../translations/catalogues.ts'
import { list, reference, type AssetIdOf } from './parts.ts'
import { textItem } from './text.ts'

/** The `steps` field of a test made of these puzzles, described in English and in those of `languages` that we can. */
export function puzzleSteps(puzzles: Puzzle[], assetIdOf: AssetIdOf, languages = [...catalogues.keys()]) {
  const translated = [...catalogues].filter(([language]) => languages.includes(language))
  const picture = ({ fileName, alt, description }: PuzzlePicture) => ({
    _type: 'picture',
    asset: reference(assetIdOf(fileName)),
    alt: [
      textItem('String', 'en', alt),
      ...translated.map(([language, { puzzles: phrases }]) =>
        textItem('String', language, spell(description, phrases)),
      ),
    ],
  })
  return list('testQuestion', [...puzzles.entries()], ([index, { grid, options, answer }]) => ({
    id: `puzzle_${index + 1}`,
    heading_image: picture(grid),
    options: list('testOption', options, (option) => ({ id: option.id, image: picture(option) })),
    correct_answer_id: answer,
  }))
}
