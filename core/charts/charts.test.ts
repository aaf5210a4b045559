import { describe, expect, it } from 'vitest'
import { bellCurve, percentileOf } from './bell-curve.ts'
import { radar, suitsRadar } from './radar.ts'
import { scaleOf } from './scale.ts'

describe('the bell curve', () => {
  it.each([
    [0, 1],
    [70, 2],
    [85, 16],
    [100, 50],
    [103, 58],
    [115, 84],
    [118, 88],
    [130, 98],
    [145, 99],
  ])('puts %i at percentile %i', (score, percentile) => expect(percentileOf(score)).toBe(percentile))

  it('marks the mean at its peak, and a score off the scale at its edge', () => {
    const box = { width: 600, height: 200 }
    expect(bellCurve(100, box).mark).toEqual({ x: 300, y: 0 })
    expect(bellCurve(115, box).mark.y).toBeCloseTo(78.7, 1)
    expect([0, 200].map((score) => bellCurve(score, box).mark.x)).toEqual([0, 600])
  })
})

describe('the radar', () => {
  const axes = (...percents) =>
    percents.map((percent, index) => ({ id: `axis-${index}`, name: 'Name', percent }))

  it('keeps each axis in its place, whatever the ranking', () => {
    const { points } = radar(axes(100, 100, 50, 0).toReversed(), { width: 200, height: 200 }, 100)
    expect(points.map(({ dot }) => [Math.round(dot.x), Math.round(dot.y)])).toEqual([
      [100, 0],
      [200, 100],
      [100, 154],
      [92, 100],
    ])
    expect(points.map(({ label }) => [label.across, label.down])).toEqual([
      [0, -1],
      [1, 0],
      [0, 1],
      [-1, 0],
    ])
  })

  it('is drawn for three to twelve axes that are not all zero', () => {
    const drawn = [[1, 1], [1, 0, 0], [0, 0, 0], Array(12).fill(1), Array(13).fill(1)].map((each) =>
      suitsRadar(axes(...each)),
    )
    expect(drawn).toEqual([false, true, false, true, false])
  })
})

it('places a score on a test’s own scale', () => {
  expect(
    scaleOf(
      [
        { min: 20, max: 50 },
        { min: 10, max: 19 },
      ],
      20,
    ),
  ).toEqual({ min: 10, max: 50, percent: 25 })
  expect(scaleOf([{ min: 5, max: 5 }], 5).percent).toBe(100)
})
