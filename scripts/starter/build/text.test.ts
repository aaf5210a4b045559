import { expect, test } from 'vitest'
import { copy, longText } from './text.ts'

const runsOf = (text) => copy(text)[0].value[0].children.map((span) => [span.text, ...span.marks])

test.each([
  ['Plain {{name}}', [['Plain {{name}}']]],
  ['**Bold** and ==bright==.', [['Bold', 'strong'], [' and '], ['bright', 'accent'], ['.']]],
  ['See [the terms](/legal/tos.pdf)', [['See '], ['the terms', 'link1']]],
])('starter copy reads the marks in "%s"', (text, runs) => {
  expect(runsOf(text)).toEqual(runs)
})

test('a mark that is never closed stays as text', () => {
  const text = '2 ** 3 == 8 [roughly'
  expect(runsOf(text).flat().join('')).toBe(text)
})

test('each line of a long text is a heading, a list item or a paragraph', () => {
  const blocks = longText('\n  ## Title\n  Words\n\n  - Point\n  2. Step')[0].value
  expect(blocks.map((block) => [block.listItem ?? block.style, block.children[0].text])).toEqual([
    ['h2', 'Title'],
    ['normal', 'Words'],
    ['bullet', 'Point'],
    ['number', 'Step'],
  ])
})
