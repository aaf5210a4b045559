import { expect, test } from 'vitest'
import { dimensions } from '#core/results/dimensions.ts'
import { journeysIn, packJourneys, unpackBlock } from '../blocks/block.ts'
import { experimentsOf } from './experiments.ts'
import { select } from './selection.ts'

const visit = (visitor, day, arm, split, ...paid) => ({
  id: visitor * 100_000 + day,
  visitor,
  startedAt: Date.UTC(2030, 0, day),
  labels: Object.fromEntries(dimensions.map((name) => [name, name === 'ad' ? '“広告”\n' : ''])),
  armVersion: '',
  stage: 0,
  steps: [['age', 12]],
  moves: [['age', 'email']],
  lastStep: 'age',
  answers: [['age', '']],
  arms: [['prices', arm, split]],
  purchases: paid.map(([currency, revenue]) => ({ payments: [{ currency, revenue }] })),
})

async function report(journeys, rates = {}) {
  const settings = { currency: 'USD', rates }
  const query = { from: '2030-01-01', to: '2030-01-31', timeZone: 'UTC', filter: {}, settings }
  const source = { blocks: () => [unpackBlock(packJourneys(journeys))] }
  return (await experimentsOf(select(query, source), [])).experiments[0]
}

const journeys = [
  visit(1, 1, 'a', 'a:50,b:50', ['USD', 100]),
  visit(2, 1, 'b', 'a:50,b:50'),
  visit(1, 2, 'a', 'a:50,b:50', ['JPY', 300]),
  visit(3, 2, 'b', 'a:10,b:90'),
  visit(4, 2, 'b', 'a:10,b:90', ['USD', 0]),
]

test('a block gives back the journeys that it was packed from', () => {
  expect(journeysIn(unpackBlock(packJourneys(journeys)))).toEqual(journeys)
})

test('a visitor who comes twice counts once, and each is expected by the weights of their time', async () => {
  const { arms, days } = await report(journeys, { JPY: 0.01 })
  expect(arms).toMatchObject([
    {
      key: 'a',
      visitors: 1,
      buyers: 1,
      revenue_sum: 400,
      revenue_sum_of_squares: 160_000,
      expected_share: 0.3,
    },
    { key: 'b', visitors: 3, buyers: 1, revenue_sum: 0, expected_share: 0.7 },
  ])
  expect(days.map((day) => day.arms[0].expected_visitors)).toEqual([1, 1.2])
})

test('without a rate there is no revenue to compare, and without weights no expected share', async () => {
  expect(await report([...journeys, visit(5, 3, 'a', '')])).toMatchObject({
    currency: null,
    arms: [{ revenue_sum: 0, expected_share: null, revenue: { total: null } }, {}],
  })
})
