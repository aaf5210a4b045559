import { expect, test } from 'vitest'
import { block, step, text } from '#tests/support/sample-content.ts'
import { matchesIn } from './search.ts'

const document = step('select_one', 'sleep', {
  heading: text({
    en: [block([['Don’t  you '], ['sleep', 'strong'], [' well?']])],
    fr: 'Êtes-vous fatigué ?',
    ko: '잘 주무세요?',
  }),
  options: [{ _key: 'a', value: 'hidden_value', text: text('50% (or more)') }],
})
const heading = (language) => `heading[_key=="in-${language}"].value`

test.each([
  ["DON'T YOU SLEEP", heading('en'), ['', 'Don’t you sleep', ' well?']],
  ['etes-vous fatigue', heading('fr'), ['', 'Êtes-vous fatigué', ' ?']],
  ['fatigue\u0301', heading('fr'), ['Êtes-vous ', 'fatigué', ' ?']],
  ['주무', heading('ko'), ['잘 ', '주무', '세요?']],
  ['% (or', 'options[_key=="a"].text[_key=="in-en"].value', ['50', '% (or', ' more)']],
])('"%s" is found, with the field that holds it', (phrase, path, excerpt) => {
  expect(matchesIn(document, phrase)).toMatchObject([
    { path, excerpt, documentTitle: 'Don’t you sleep well?' },
  ])
})

test.each(['hidden_value', 'strong', 'well sleep', '.*', ' '])('"%s" finds nothing', (phrase) => {
  expect(matchesIn(document, phrase)).toEqual([])
})
