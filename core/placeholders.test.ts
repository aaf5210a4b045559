import { expect, test } from 'vitest'
import { fillText } from './placeholders.ts'

test.each([
  ['Ready, {{name}}?', { name: 'Ana' }, 'Ready, Ana?'],
  ['Ready, {{ name }}?', {}, 'Ready?'],
  ['{{name}}, here it is', { name: '' }, 'here it is'],
  ['Well, {{name}}, done', {}, 'Well, done'],
  ['Hi {{name|friend}}', {}, 'Hi friend'],
  ['{{name}} {{email}}', { name: '{{email}} $& $1', email: 'e' }, '{{email}} $& $1 e'],
  ['A {{constructor}}', {}, 'A'],
])('"%s" with %j reads "%s"', (text, values, filled) => {
  expect(fillText(text, values)).toBe(filled)
})
