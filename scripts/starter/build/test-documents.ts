import type { AccentColor } from '#core/model/copy.ts'
import { testDefinitionTypes } from '#core/model/test.ts'
import { list, type StarterDocument } from './parts.ts'
import { copy, line, lines } from './text.ts'

export interface CategoryData {
  id: string
  name: string
  tagline: string
  emoji: string
  color: AccentColor
  description: string
  strengths: string[]
  blindSpots: string[]
  whatToTry: string[]
  statements: string[]
}

export interface RankedTestData {
  type: 'intelligence' | 'archetype'
  name: string
  description: string
  instruction: string
  disclaimer: string
  color?: AccentColor
  /** In the order that settles ties, which is also the order in which their statements take turns. */
  categories: CategoryData[]
}

function inRotation(categories: CategoryData[]) {
  return categories
    .flatMap(({ id, statements }) => statements.map((text, round) => ({ answerKey: id, text, round })))
    .toSorted((a, b) => a.round - b.round)
    .map((statement, index) => ({ ...statement, id: `statement_${index + 1}` }))
}

export const rankedTest = ({ type, categories, ...test }: RankedTestData): StarterDocument => ({
  _id: `test-${type}`,
  _type: 'test',
  id: type,
  type: testDefinitionTypes[type],
  name: line(test.name),
  description: lines(test.description),
  instruction: copy(test.instruction),
  disclaimer: lines(test.disclaimer),
  color: test.color,
  steps: list('testStatement', inRotation(categories), ({ id, text, answerKey }) => ({
    id,
    heading: copy(text),
    answerKey,
  })),
  categories: list('testCategory', categories, ({ id, emoji, color, ...texts }) => ({
    id,
    emoji,
    color,
    name: line(texts.name),
    tagline: line(texts.tagline),
    description: lines(texts.description),
    strengths: lines(texts.strengths.join('\n')),
    blindSpots: lines(texts.blindSpots.join('\n')),
    whatToTry: lines(texts.whatToTry.join('\n')),
  })),
})
