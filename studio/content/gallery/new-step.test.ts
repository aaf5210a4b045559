import { expect, test } from 'vitest'
import { answersIn, newStep } from './new-step.ts'

const made = (fields) =>
  newStep({
    documentType: 'step_select_one',
    initial: {},
    language: 'en',
    heading: '',
    taken: new Set(['age']),
    ...fields,
  })

test.each([
  ['How do you sleep, these last few weeks?', 'how_do_you_sleep_these'],
  ['Ça va, {{name|l’ami}} ?', 'ca_va'],
  ['Age', 'age_2'],
  ['Level', 'level_2'],
  ['Constructor', 'constructor_2'],
  ['よく眠れますか', expect.stringMatching(/^step_\w{6}$/)],
  ['', expect.stringMatching(/^step_\w{6}$/)],
])('the heading "%s" gives an id that is valid and free', (heading, id) => {
  expect(made({ heading }).stepId).toEqual(id)
})

test('a pasted list becomes answers with values that differ, and a question gets at least two', () => {
  const { options } = made({ answers: answersIn('• Yes\r\n\r\n - yes! \r\n-5 or less\n') })
  expect(options.map(({ value, text }) => [value, text[0].value])).toEqual([
    ['yes', 'Yes'],
    ['yes_2', 'yes!'],
    ['5_or_less', '-5 or less'],
  ])
  expect(made({ answers: [] }).options).toHaveLength(2)
})

test('its texts open in the funnel’s language', () => {
  const step = made({ language: 'pt', heading: 'Olá', initial: { body: [{ _key: 'en', language: 'en' }] } })
  expect([step.heading[0].language, step.body[0].language]).toEqual(['pt', 'pt'])
})
