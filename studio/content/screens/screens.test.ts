import { describe, expect, test } from 'vitest'
import { compileDraftFunnel } from '#core/publishing/drafts.ts'
import { starterDocuments } from '#scripts/starter/starter-documents.ts'
import { computedAssetId } from '#scripts/starter/starter-images.ts'
import { smallFunnel, twinOf } from '#tests/support/small-funnel.ts'
import { marksOf } from './screen-marks.ts'
import { allScreensOf, quizScreensOf, screensOf } from './screens.ts'
import { blocksAfter, orderRowsOf, placeAt, withMove } from './step-order.ts'

const starter = starterDocuments(computedAssetId, [])

test.each(starter.filter(({ _type }) => _type === 'funnel').map(({ _id }) => _id))(
  'the steps of %s are listed in the order of its compiled quiz',
  (id) => {
    const { languages, parts } = compileDraftFunnel(starter, id).compiled
    const compiled = parts[languages[0]].quiz.quiz.flatMap(({ steps, additionalSteps }) =>
      steps.flatMap((step, index) => [
        step,
        ...additionalSteps.filter((each) => each.prevStepIndex === index).map((each) => each.step),
      ]),
    )
    const listed = quizScreensOf(screensOf(starter, id)).filter(
      ({ role, documentType }) => !role && documentType !== 'test',
    )
    const ids = listed.map(({ entry }) => entry.string('stepId'))
    expect(ids.length).toBeGreaterThan(2)
    expect(compiled.map((step) => step.id).filter((each) => ids.includes(each))).toEqual(ids)
  },
)

test('each screen is marked with its own state, and a tariff’s shows on its set', () => {
  const own = smallFunnel('a')
  const draftOf = (id, fields) => ({ ...own.find(({ _id }) => _id === id), ...fields, _id: `drafts.${id}` })
  const twin = { ...twinOf('a', 'b'), blocks: [], tariffSets: {} }
  const documents = [
    ...starter,
    ...own.filter(({ _id }) => _id !== 'step-a-email'),
    twin,
    draftOf('step-a-email'),
    draftOf('step-a-sleep', { heading: [] }),
    draftOf('tariff-a', { introPrice: 12 }),
  ]
  const { problems } = compileDraftFunnel(documents, 'funnel-a')
  const untranslated = {
    severity: 'warning',
    rule: 'translations',
    documentId: 'funnel-a',
    path: 'checkout.headline',
    message: '',
  }
  const marked = allScreensOf(screensOf(documents, 'funnel-a')).map((screen) =>
    [screen.title, ...marksOf(screen, [...problems, untranslated]).map(({ text }) => text)].join(' | '),
  )
  expect(marked).toEqual([
    'Sleep better',
    'No heading yet | Problem | Draft',
    'And how do naps go?',
    'Where shall we write? | New',
    'a | Shared',
    'Your plan | Untranslated',
    'a | Draft',
  ])
})

describe('moving a step', () => {
  const steps = (...ids) => ids.map((documentId) => ({ documentId }))
  const blocks = [
    { key: 'one', steps: steps('a', 'b') },
    { key: 'empty', steps: [] },
    { key: 'two', steps: steps('c') },
  ]
  const stored = {
    blocks: blocks.map(({ key, steps }) => ({
      _key: key,
      steps: steps.map(({ documentId }) => ({ _key: `k${documentId}`, _ref: documentId, _weak: true })),
    })),
  }

  test.each([
    ['a', 2, 'ba||c'],
    ['b', 1, 'ba||c'],
    ['b', 3, 'a|b|c'],
    ['a', 5, 'b||ca'],
    ['c', 4, 'ab|c|'],
    ['c', 1, 'cab||'],
  ])('%s to row %i gives %s, in the list and in the store alike', (stepId, index, expected) => {
    const move = { stepId, ...placeAt(orderRowsOf(blocks), stepId, index) }
    const shown = withMove(withMove(blocks, move), move)
    const saved = blocksAfter(stored, { action: 'move', ...move })
    expect(shown.map((block) => block.steps.map((step) => step.documentId).join('')).join('|')).toBe(expected)
    expect(saved.map((block) => block.steps.map((step) => step._ref).join('')).join('|')).toBe(expected)
    expect(saved.flatMap((block) => block.steps)).toContainEqual(
      expect.objectContaining({ _key: `k${stepId}`, _weak: true }),
    )
  })

  test('the first cannot go up, nor the last down', () => {
    expect(placeAt(orderRowsOf(blocks), 'a', 0)).toBeUndefined()
    expect(placeAt(orderRowsOf(blocks), 'c', 6)).toBeUndefined()
  })

  test('into a block that a colleague has removed is refused', () => {
    expect(() => blocksAfter(stored, { action: 'move', stepId: 'a', blockKey: 'gone' })).toThrow(
      'removed by someone else',
    )
  })
})
