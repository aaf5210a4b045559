import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { replay } from '#core/quiz/replay.ts'
import { answersOf, block, plainStep, question, when, words } from '#tests/support/quiz-builders.ts'
import { flowSectionsOf } from './flow-graph.ts'
import { layOut } from './flow-layout.ts'

const noSale = { upsells: { offers: { countries: { default: [] } } } }
const sectionsOf = (blocks, sale = noSale) =>
  flowSectionsOf({ quiz: { quiz: blocks, welcomeScreen: { heading: words('landing') } }, sale })

/** Such as `a → b: Yes`, for the quiz's sections. */
function arrowsOf(...steps) {
  const sections = sectionsOf([block('main', steps)]).slice(0, -1)
  const nodes = sections.flatMap((section) => section.nodes)
  const nameOf = (id) => nodes.findLast((node) => node.id === id).title || '◇'
  return sections
    .flatMap(({ edges }) => edges)
    .map(({ from, to, label }) => `${nameOf(from)} → ${nameOf(to)}${label ? `: ${label}` : ''}`)
}

const shownIf = (id, test, effect = 'show') => plainStep(id, 'break', { conditions: [{ ...test, effect }] })
const many = (id) => question(id, { type: 'select_many' })

test('two branches part at their question and meet again, with no arrow that nobody can take', () => {
  const [yes, no] = [when('q', 'yes'), when('q', 'no')]
  expect(
    arrowsOf(question('q'), shownIf('y1', yes), shownIf('y2', yes), shownIf('n', no), plainStep('end')),
  ).toEqual(['landing → q', 'q → y1: Yes', 'q → n: No', 'y1 → y2', 'y2 → end', 'n → end', 'end → Sale'])
})

test.each([
  ['a skip', question('q'), shownIf('x', when('q', 'yes'), 'skip'), 'If “q” is No'],
  [
    'the points of one answer',
    question('q'),
    shownIf('x', { definer_id: 'q', definer_score: { min: 1 } }),
    'If “q” is Yes',
  ],
  ['several answers', many('q'), shownIf('x', when('q', 'yes', 'no')), 'If “q” includes Yes or No'],
  [
    'a score',
    many('q'),
    shownIf('x', { definer_id: 'q', definer_score: { min: 1, max: 3 } }),
    'If the score of “q” is 1 to 3',
  ],
  ['a skip on several answers', many('q'), shownIf('x', when('q', 'no'), 'skip'), 'Unless “q” includes No'],
  ['an answer that has gone', many('q'), shownIf('x', when('q', 'gone')), 'If “q” includes a removed answer'],
])('a branch on %s is labelled in words', (_name, definer, step, label) => {
  expect(arrowsOf(definer, plainStep('between'), step).slice(2, 4)).toEqual([
    `between → x: ${label}`,
    'between → Sale: Otherwise',
  ])
})

test('forty unrelated conditions in a row need a few arrows each', () => {
  const ids = Array.from({ length: 40 }, (_, index) => `q${index}`)
  const arrows = arrowsOf(...ids.map(many), ...ids.map((id) => shownIf(`after-${id}`, when(id, 'yes'))))
  expect(arrows.length).toBeLessThanOrEqual(41 + 40 * 4)
})

test('fifty steps become columns of at most ten screens, none of which overlap', () => {
  const steps = Array.from({ length: 50 }, (_, index) =>
    index % 5 === 1 ? shownIf(`s${index}`, when(`s${index - 1}`, 'yes')) : question(`s${index}`),
  )
  const sections = sectionsOf([block('main', steps)])
  expect(sections.flatMap(({ nodes }) => nodes).filter(({ kind }) => kind === 'step')).toHaveLength(50)
  for (const section of sections) {
    const { nodes, edges } = layOut(section, 54)
    expect(nodes.filter(({ node }) => node.kind === 'step').length).toBeLessThanOrEqual(10)
    const frames = [
      ...nodes.map(({ frame }) => frame),
      ...edges.flatMap(({ labelFrame }) => labelFrame ?? []),
    ]
    const overlap = (a, b) =>
      a.left < b.left + b.width &&
      b.left < a.left + a.width &&
      a.top < b.top + b.height &&
      b.top < a.top + a.height
    expect(frames.filter((a) => frames.some((b) => a !== b && overlap(a, b)))).toEqual([])
  }
})

test('the sale shows the discount page, and the offers of each country', () => {
  const [book, sounds] = ['book', 'sounds'].map((id) => ({ id, name: id }))
  const sale = {
    discountPage: {},
    upsells: { offers: { countries: { default: [book, sounds], DE: [sounds] } } },
  }
  expect(
    sectionsOf([], sale)
      .at(-1)
      .edges.map(({ from, to, label }) => [from, to, label]),
  ).toEqual([
    ['paywall', 'checkout', undefined],
    ['checkout', 'discount', 'Closed unpaid'],
    ['discount', 'checkout', undefined],
    ['checkout', 'offer-book', 'Paid'],
    ['offer-book', 'offer-sounds', undefined],
    ['checkout', 'offer-sounds', 'Paid in DE'],
  ])
})

test('every move that the quiz makes is an arrow of the map, within one section', async () => {
  const value = fc.constantFrom('yes', 'no')
  const condition = fc.record({ on: fc.nat(), value, effect: fc.constantFrom('show', 'show', 'skip') })
  const plan = fc.record({ isMany: fc.boolean(), value, conditions: fc.array(condition, { maxLength: 2 }) })
  await fc.assert(
    fc.property(fc.array(plan, { minLength: 1, maxLength: 14, size: 'max' }), (plans) => {
      const steps = plans.map(({ isMany, conditions }, index) => ({
        ...(isMany ? many : question)(`s${index}`),
        conditions:
          index === 0
            ? []
            : conditions.map(({ on, value, effect }) => ({ ...when(`s${on % index}`, value), effect })),
      }))
      const answers = answersOf(
        Object.fromEntries(plans.map(({ isMany, value }, index) => [`s${index}`, isMany ? [value] : value])),
      )
      const blocks = [block('main', steps)]
      const sections = sectionsOf(blocks)
      for (const { nodes, edges } of sections)
        expect(edges.filter(({ to }) => !nodes.some(({ id }) => id === to))).toEqual([])
      const edges = sections.flatMap((section) => section.edges)
      const nextOf = (id) =>
        edges.filter(({ from }) => from === id).flatMap(({ to }) => (to.startsWith('fork') ? nextOf(to) : to))
      const met = replay({ quiz: blocks }, answers).visited.map(({ step }) => `step-${step.id.slice(1)}`)
      const path = ['landing', ...met, `step-${steps.length}`]
      for (const [index, id] of path.slice(1).entries()) expect(nextOf(path[index])).toContain(id)
    }),
    { seed: 6, numRuns: 400 },
  )
})
