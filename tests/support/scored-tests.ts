import { copy, line, lines } from '#scripts/starter/build/text.ts'

const items = (type, list) => list.map((item) => ({ _type: type, _key: item.id, ...item }))

const question = (id, heading, key, words) => ({
  id,
  heading: copy(heading),
  options: items(
    'testOption',
    words.map((word) => ({ id: word.toLowerCase(), text: line(word) })),
  ),
  correct_answer_id: key,
})

const band = (id, min, max) => ({
  id,
  min,
  max,
  label: line(`The ${id} band`),
  recommendation: lines(`Advice for ${id}.`),
})

/** A test that an editor might build: words for answers, and a scale of its own. */
export const capitalsTest = () => ({
  _id: 'capitals',
  _type: 'test',
  id: 'capitals',
  type: 'iq_test',
  name: line('Capitals'),
  disclaimer: lines('Just for fun.'),
  steps: items('testQuestion', [
    question('peru', 'The capital of Peru?', 'lima', ['Cusco', 'Lima']),
    question('norway', 'The capital of Norway?', 'oslo', ['Oslo', 'Bergen']),
    question('ghana', 'The capital of Ghana?', 'accra', ['Kumasi', 'Tamale', 'Accra']),
  ]),
  results: [0, 10, 25, 50],
  classification: items('testBand', [band('tourist', 0, 10), band('pilot', 11, 50)]),
})

const category = (id) => ({
  id,
  name: line(`The ${id}`),
  tagline: line(`Up like the ${id}`),
  description: lines(`All about the ${id}.`),
  strengths: lines('- Steady\n\nWarm'),
  blindSpots: lines('Stubborn'),
  whatToTry: lines('A nap'),
})

export const birdsTest = () => ({
  _id: 'birds',
  _type: 'test',
  id: 'birds',
  type: 'archetype_type_test',
  name: line('Lark or owl'),
  disclaimer: lines('Just for fun.'),
  steps: items(
    'testStatement',
    ['lark', 'owl', 'lark', 'owl'].map((answerKey, index) => ({
      id: `s${index + 1}`,
      answerKey,
      heading: copy('I am up.'),
    })),
  ),
  categories: items('testCategory', [category('lark'), category('owl')]),
})

/** A copy of one of the starter's test funnels, at the address of this test and running it. */
export const funnelRunning = (test, { _rev, _createdAt, _updatedAt, ...funnel }) => ({
  ...funnel,
  _id: `funnel-${test.id}`,
  funnelId: test.id,
  blocks: funnel.blocks.map((block) =>
    block.test ? { ...block, test: { _type: 'reference', _ref: test._id }, testBreaks: [] } : block,
  ),
})

/** By step id: the first `right` puzzles of a test document answered rightly, and the others wrongly. */
export const answersWith = (test, right) =>
  Object.fromEntries(
    test.steps.map(({ id, options, correct_answer_id: key }, index) => [
      id,
      index < right ? key : options.find((option) => option.id !== key).id,
    ]),
  )

/** By step id: yes to the statements with these numbers, counted from 1, and no to the others. */
export const agreeingWith = (test, numbers) =>
  Object.fromEntries(test.steps.map(({ id }, index) => [id, numbers.includes(index + 1) ? 'yes' : 'no']))
