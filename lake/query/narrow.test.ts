import * as fc from 'fast-check'
import { evaluate, parse } from 'groq-js'
import { expect, test } from 'vitest'
import { narrow } from './narrow.ts'

const documents = [
  { _id: 'a', _type: 'step', next: { _ref: 'b' } },
  { _id: 'b', _type: 'step', list: [{ deep: { _ref: 'c' } }] },
  { _id: 'c', _type: 'funnel', next: { _id: 'a' } },
  { _id: 'drafts.a', _type: 'step' },
  { _id: 'drafts.ca', _type: 'other', next: { _ref: 'a' } },
]
const params = { id: 'a', ids: ['b', 'c'], mixed: ['a', 1] }
const run = async (tree) => (await evaluate(tree, { dataset: documents, params })).get()

function narrowed(query) {
  const tree = parse(query, { params })
  narrow(tree, documents)
  return tree
}

test.each([
  ['_id == $id', ['a']],
  ['_id in ["a", "c"] && defined(next)', ['a', 'c']],
  ['_type == "funnel" || _id in $ids', ['b', 'c']],
  ['_type != "funnel" && references($ids)', ['a', 'b']],
])('*[%s] starts from few documents', (filter, ids) => {
  expect(narrowed(`*[${filter}]`).base.value.map(({ _id }) => _id)).toEqual(ids)
})

test('narrowing changes no result', async () => {
  const simple = fc.constantFrom(
    '_id == $id',
    '_id == $ids',
    '_id in $ids',
    '_id in $mixed',
    '_id in [...$ids, "a"]',
    '_id in path("drafts.**")',
    '_id == ^._id',
    'next._id == "a"',
    '_id != "a"',
    '_type == "step"',
    '_type in ["funnel", _type]',
    'defined(next)',
    'references($id)',
    'references($ids)',
    'references("b", "c")',
    'references(^._id)',
    'sanity::versionOf($id)',
  )
  const joined = (part: fc.Arbitrary<string>): fc.Arbitrary<string> =>
    fc.oneof(
      part,
      part.map((one) => `!(${one})`),
      fc.tuple(part, fc.constantFrom('&&', '||'), part).map((parts) => `(${parts.join(' ')})`),
    )
  const filter = joined(joined(simple))
  await fc.assert(
    fc.asyncProperty(filter, filter, async (outer, inner) => {
      const query = `*[${outer}] { _id, "others": *[${inner}]._id, "first": *[${inner}][0].next->_id }`
      expect(await run(narrowed(query))).toEqual(await run(parse(query, { params })))
    }),
    { seed: 6, numRuns: 500 },
  )
})
