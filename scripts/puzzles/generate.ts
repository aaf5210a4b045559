import { joined, phrase, spell, type Description } from './descriptions.ts'
import { ladder, type Plan } from './ladder.ts'
import { gridPicture, optionPicture } from './pictures.ts'
import { drawUntil, itemAt, range, seededRandom, type Random } from './random.ts'
import { inks, type Ink } from './shapes.ts'

export const letters = ['a', 'b', 'c', 'd']

export interface PuzzlePicture {
  fileName: string
  svg: string
  /** In English. */
  alt: string
  description: Description
}

export interface Puzzle {
  grid: PuzzlePicture
  options: (PuzzlePicture & { id: string })[]
  answer: string
}

type Values = Record<string, number>

/** The options come first, and the grid is then built to lead to the one at `answerAt`. */
function compose({ layout, asked, given }: Plan, answerAt: number, random: Random) {
  const choiceCount = Object.keys(asked).length === 1 ? 4 : 2
  const attributes = Object.entries({ ...asked, ...given }).map(([name, rule]) => ({
    name,
    ...rule(random, layout, name in asked ? choiceCount : 1),
  }))
  const options = random.shuffle(
    attributes.reduce<Values[]>(
      (cells, { name, choices }) =>
        cells.flatMap((cell) => choices.map((value) => ({ ...cell, [name]: value }))),
      [{}],
    ),
  )
  const answer = itemAt(options, answerAt)

  function drawCells(): Values[] {
    const filled = attributes.map(({ name, leadTo }) => ({ name, values: leadTo(answer[name] ?? 0) }))
    return range(0, layout.rows * layout.columns - 1).map((index) =>
      Object.fromEntries(filled.map(({ name, values }) => [name, itemAt(values, index)])),
    )
  }
  // With all its distributions in step, a grid would be the same three cells over and over.
  const isNew = (cells: Values[]) =>
    layout.rows < 3 || attributes.length === 1 || new Set(cells.map((cell) => JSON.stringify(cell))).size > 3
  return { options, shown: drawUntil(drawCells, isNew).slice(0, -1) }
}

function describeGrid({ layout: { rows, columns } }: Plan, shown: Description[]): Description {
  const all = [...shown, phrase('missing')]
  const cellsOf = (row: number) =>
    joined(
      all.slice(row * columns, (row + 1) * columns).map((cell, column) => [`(${column + 1}) `, cell]),
      ' ',
    )
  if (rows === 1) return phrase('singleRow', { columns, cells: cellsOf(0) })
  const described = range(0, rows - 1).map((row) => phrase('row', { number: row + 1, cells: cellsOf(row) }))
  return joined([phrase('grid', { rows, columns }), ...described], ' ')
}

const describedAs = (description: Description) => ({ alt: spell(description), description })

function drawPuzzle(name: string, plan: Plan, ink: Ink, answerAt: number, random: Random): Puzzle {
  const { figure, layout } = plan
  const { options, shown } = compose(plan, answerAt, random)
  const drawings = shown.map((cell) => figure.draw(cell, ink))
  const descriptions = shown.map((cell) => figure.describe(cell))
  return {
    grid: {
      fileName: `${name}.svg`,
      svg: gridPicture(layout, drawings, ink),
      ...describedAs(describeGrid(plan, descriptions)),
    },
    options: options.map((cell, at) => ({
      id: itemAt(letters, at),
      fileName: `${name}-${letters[at]}.svg`,
      svg: optionPicture(figure.draw(cell, ink), ink),
      ...describedAs(figure.describe(cell)),
    })),
    answer: itemAt(letters, answerAt),
  }
}

/** Each letter seven or eight times, and never three times running. */
function drawKey(random: Random): number[] {
  const order = random.shuffle(range(0, 3))
  return drawUntil(
    () => random.shuffle(ladder.map((_plan, at) => itemAt(order, at % 4))),
    (key) => key.every((letter, at) => letter !== key[at + 1] || letter !== key[at + 2]),
  )
}

/** The 30 puzzles of one test. The same name and seed always give the same ones. */
export function generateTest(name: string, seed: string): Puzzle[] {
  const key = drawKey(seededRandom(`${seed} ${name} key`))
  return ladder.map((plan, at) => {
    const puzzleName = `${name}-${String(at + 1).padStart(2, '0')}`
    const random = seededRandom(`${seed} ${puzzleName}`)
    return drawPuzzle(puzzleName, plan, itemAt(inks, at % inks.length), itemAt(key, at), random)
  })
}

export const picturesOf = (puzzles: Puzzle[]): PuzzlePicture[] =>
  puzzles.flatMap(({ grid, options }) => [grid, ...options])
