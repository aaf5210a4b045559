import { describe, expect, test } from 'vitest'
import { cellsIn, featuresOf, fittingOptions } from '#tests/support/puzzle-solver.ts'
import { generateTest, picturesOf } from './generate.ts'
import { puzzleTestNames, starterSeed } from './starter-seed.ts'

const starterTests = puzzleTestNames.map((name) => generateTest(name, starterSeed))
const starter = starterTests.flat()
const manyTests = Array.from({ length: 67 }, (_, at) => generateTest('iq', `seed ${at}`))
const many = manyTests.flat().slice(0, 2000)

const misSolved = (puzzles) =>
  puzzles.flatMap(({ grid, options, answer }, at) => {
    const found = fittingOptions(grid.svg, options).join('')
    return found === answer ? [] : [`${at} ${grid.fileName}: keyed ${answer}, found "${found}"`]
  })

const tally = (values) => [...Map.groupBy(values, (value) => value).values()].map((same) => same.length)

describe('an independent solver', () => {
  test('finds exactly the keyed answer to all 60 starter puzzles', () => {
    expect(starter).toHaveLength(60)
    expect(misSolved(starter)).toEqual([])
  })

  test('finds exactly the keyed answer to 2,000 puzzles from other seeds', () => {
    expect(misSolved(many)).toEqual([])
  })

  test('finds nothing when the right option is taken away', () => {
    const fitting = starter.flatMap(({ grid, options, answer }) =>
      fittingOptions(
        grid.svg,
        options.filter(({ id }) => id !== answer),
      ),
    )
    expect(fitting).toEqual([])
  })
})

const seen = new Map()
function look(svg) {
  if (!seen.has(svg)) {
    const [cell] = cellsIn(svg)
    const features = featuresOf(cell)
    const marks = Object.entries(features).flatMap(([name, value]) =>
      [value].flat().map((each) => `${name} ${each}`),
    )
    seen.set(svg, { ...features, marks, shapes: cell.shapes.length })
  }
  return seen.get(svg)
}
const marksOf = (svg) => look(svg).marks

function likeness({ svg }, options) {
  const own = marksOf(svg)
  return (
    options.flatMap((other) => marksOf(other.svg)).filter((mark) => own.includes(mark)).length / own.length
  )
}

const measures = {
  typical: likeness,
  'heavy file': ({ svg }) => svg.length,
  'complex drawing': ({ svg }) => look(svg).shapes + marksOf(svg).length,
  'large drawing': ({ svg }) => look(svg).size,
  'long description': ({ alt }) => alt.length,
}

/** The share that a guesser gets right by taking the option it rates highest, and the first of equals. */
function successOf(rate, puzzles = many) {
  const right = puzzles.filter(({ options, answer }) => {
    const ratings = options.map((option) => rate(option, options))
    return options[ratings.indexOf(Math.max(...ratings))].id === answer
  })
  return right.length / puzzles.length
}

/** Three standard errors either side of 25%, for 2,000 guesses. */
const expectChance = (share) => {
  if (process.env.PUZZLE_FIGURES) console.log(expect.getState().currentTestName, share)
  expect(Math.abs(share - 0.25)).toBeLessThan(0.029)
}

describe('a guesser that sees only the options stays near 25% over 2,000 puzzles', () => {
  test.each(Object.keys(measures))('taking the most %s', (name) => expectChance(successOf(measures[name])))

  test.each(Object.keys(measures))('taking the least %s', (name) =>
    expectChance(successOf((option, options) => -measures[name](option, options))),
  )

  test('taking the commonest letter', () =>
    expectChance(Math.max(...tally(many.map(({ answer }) => answer))) / many.length))

  test('taking the picture that was most often right in 2,000 other puzzles', () => {
    const record = new Map()
    for (const { options, answer } of Array.from({ length: 67 }, (_, at) =>
      generateTest('iq', `other ${at}`),
    ).flat())
      for (const { id, svg } of options) record.set(svg, (record.get(svg) ?? 0) + (id === answer ? 3 : -1))
    expectChance(successOf(({ svg }) => record.get(svg) ?? 0))
  })

  test('whereas options made by varying the answer would give it away', () => {
    const careless = starter
      .filter(({ options }) => new Set(options.map(({ svg }) => look(svg).innerShade)).size === 2)
      .map(({ options, answer }) => {
        const marks = marksOf(options.find(({ id }) => id === answer).svg)
        const shared = ({ svg }) => marksOf(svg).filter((mark) => marks.includes(mark)).length
        return { answer, options: options.toSorted((a, b) => shared(a) - shared(b)).slice(1) }
      })
    expect(successOf(likeness, careless)).toBeGreaterThan(0.9)
  })
})

describe('a generated test', () => {
  test('has 30 puzzles with four different options, a to d', () => {
    for (const puzzles of [...starterTests, ...manyTests]) expect(puzzles).toHaveLength(30)
    const looks = [...starter, ...many].map(({ options }) => [
      options.map(({ id }) => id).join(''),
      new Set(options.map(({ svg }) => String(marksOf(svg)))).size,
      new Set(options.map(({ alt }) => alt)).size,
    ])
    expect(new Set(looks.map(String))).toEqual(new Set(['abcd,4,4']))
  })

  test('keys each letter seven or eight times, and never three times running', () => {
    for (const puzzles of [...starterTests, ...manyTests]) {
      const key = puzzles.map(({ answer }) => answer)
      expect(tally(key).sort((a, b) => a - b)).toEqual([7, 7, 8, 8])
      expect(key.join('')).not.toMatch(/(.)\1\1/)
    }
  })

  test('is the same for the same seed, and different for another', () => {
    expect(generateTest('iq', starterSeed)).toEqual(starterTests[0])
    expect(new Set(manyTests.map((puzzles) => puzzles.map(({ answer }) => answer).join(''))).size).toBe(67)
    expect(new Set(starter.map(({ grid }) => grid.svg)).size).toBe(60)
  })

  test('uses one ink in a puzzle, so that no two cells differ by colour alone', () => {
    const neutral = ['#fff', '#14213d', '#aeb8c9']
    const inksIn = ({ grid, options }) =>
      new Set(
        [grid, ...options]
          .flatMap(({ svg }) => svg.match(/#[\da-f]{3,6}\b/g))
          .filter((color) => !neutral.includes(color)),
      )
    // An ink is an outline, a fill and a background tint.
    expect(new Set(starter.map((puzzle) => inksIn(puzzle).size))).toEqual(new Set([3]))
  })

  test('names its files by position alone, and puts no text or other id in them', () => {
    expect(picturesOf(starter.slice(6, 7)).map(({ fileName }) => fileName)).toEqual([
      'iq-07.svg',
      'iq-07-a.svg',
      'iq-07-b.svg',
      'iq-07-c.svg',
      'iq-07-d.svg',
    ])
    const telling = /<!--|<text|<title|<desc|class=|data-| id="(?!stripes")/
    expect(picturesOf(starter).filter(({ svg }) => telling.test(svg))).toEqual([])
  })
})
