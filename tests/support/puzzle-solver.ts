// Solves a picture puzzle from its SVG alone. It shares no code with the generator, and is not told the rule.
import { SaxesParser } from 'saxes'

/** The shapes in each of a picture's groups, with where the group is. */
export function cellsIn(svg) {
  const cells = []
  let open
  const parser = new SaxesParser()
  parser.on('opentag', ({ name, attributes }) => {
    if (name !== 'g') return void open?.shapes.push({ tag: name, ...attributes })
    const [x, y] = numbersIn(attributes.transform)
    cells.push((open = { x, y, shapes: [] }))
  })
  parser.on('closetag', ({ name }) => name === 'g' && (open = undefined))
  parser.write(svg).close()
  return cells
}

const numbersIn = (text) => text.match(/-?[\d.]+/g).map(Number)
const mean = (values) => values.reduce((total, value) => total + value, 0) / values.length
const wrap = (eighths) => ((eighths % 8) + 8) % 8
const bearing = (x, y) => wrap(Math.round(Math.atan2(x, -y) / (Math.PI / 4)))
const asSet = (members) => [...new Set(members.map(String))].sort((a, b) => (a < b ? -1 : 1))

function outlineOf({ tag, points, r, fill }) {
  const shade = fill.startsWith('url') ? 'pattern' : fill === '#fff' ? 'white' : 'dark'
  if (tag === 'circle') return { corners: 0, reach: Number(r), shade }
  const corners = points.split(' ').map(numbersIn)
  const [x, y] = [0, 1].map((axis) => mean(corners.map((corner) => corner[axis])))
  const reach = Math.max(...corners.map(([cx, cy]) => Math.hypot(cx - x, cy - y)))
  if (corners.length !== 7) return { corners: corners.length, reach, shade }
  const [tip] = corners.toSorted((a, b) => Math.hypot(...b) - Math.hypot(...a))
  return { corners: 7, reach: 0, shade, heading: bearing(...tip) }
}

function middleOf({ tag, d, x, y, width, height }) {
  if (tag === 'rect') return [Number(x) + width / 2, Number(y) + height / 2]
  const path = numbersIn(d)
  return [path[2] + path.at(-2), path[3] + path.at(-1)]
}

/** What can be seen in a cell. Colours count only as white, patterned or dark. */
export function featuresOf({ shapes }) {
  const tagged = (...tags) => shapes.filter(({ tag, fill }) => tags.includes(tag) && fill !== 'none')
  const isDot = ({ tag, r }) => tag === 'circle' && r < 8
  const outlines = tagged('circle', 'polygon')
    .filter((shape) => !isDot(shape))
    .map(outlineOf)
    .sort((a, b) => b.reach - a.reach)
  const [largest, smallest] = [outlines.at(0), outlines.at(-1)]
  const shaded = tagged('rect', 'path').filter(({ fill }) => fill !== '#fff')
  return {
    count: outlines.length,
    size: Math.round((largest?.reach ?? 0) / 13.5),
    outerCorners: largest?.corners ?? -1,
    innerCorners: smallest?.corners ?? -1,
    outerShade: largest?.shade ?? '',
    innerShade: smallest?.shade ?? '',
    heading: asSet(outlines.flatMap(({ heading }) => heading ?? [])),
    dots: asSet(shapes.filter(isDot).map(({ cx, cy }) => bearing(Number(cx), Number(cy)))),
    shaded: asSet(shaded.map((shape) => bearing(...middleOf(shape)))),
    lines: asSet(tagged('line').map(({ x1, y1, x2, y2 }) => `${x1},${y1} ${x2},${y2}`)),
  }
}

const equal = (a, b) => String(a) === String(b)
const kinds = (line) => asSet(line.map((value) => JSON.stringify(value)))
const eachPair = (line, holds) => line.slice(1).every((value, at) => holds(line[at], value))
const turns = [1, 2, 3, 4, 5, 6, 7]
const turnsBy = (eighths) => (line) =>
  eachPair(line, (a, b) => !equal(a, b) && equal(asSet(a.map((place) => wrap(Number(place) + eighths))), b))

/** Each takes all the rows, or all the columns, of one feature. */
const anyValueRules = [
  (lines) => lines.every((line) => kinds(line).length === 1),
  (lines) =>
    lines.length > 1 &&
    lines.every(
      (line) => line.length === 3 && kinds(line).length === 3 && equal(kinds(line), kinds(lines[0])),
    ),
  ([line, ...others]) => others.length === 0 && line.slice(2).every((value, at) => equal(value, line[at])),
]

const numberRules = [
  ...[-2, -1, 1, 2].map((step) => (line) => eachPair(line, (a, b) => b - a === step)),
  (line) => line.length === 3 && line[0] + line[1] === line[2],
  (line) => line.length === 3 && line[0] - line[1] === line[2],
].map((holds) => (lines) => lines.every(holds))

const setRules = [
  ...[(a, b) => a || b, (a, b) => a && b, (a, b) => a !== b, (a, b) => a && !b, (a, b) => !a && b].map(
    (keeps) =>
      ([a, b, c]) =>
        c && equal(asSet([...a, ...b].filter((mark) => keeps(a.includes(mark), b.includes(mark)))), c),
  ),
  ...turns.map(turnsBy),
  (line) => line.length > 2 && turns.some((eighths) => turnsBy(eighths)(line)),
].map((holds) => (lines) => lines.every(holds))

function followsARule(rows) {
  const sample = rows[0][0]
  const rules = [
    ...anyValueRules,
    ...(Array.isArray(sample) ? setRules : typeof sample === 'number' ? numberRules : []),
  ]
  const columns = rows[0].map((_value, at) => rows.map((row) => row[at]))
  return rules.some((rule) => rule(rows) || (rows.length > 1 && rule(columns)))
}

/** The options with which every feature follows some known rule, along the rows or down the columns. */
export function fittingOptions(gridSvg, options) {
  const cells = cellsIn(gridSvg)
  const rows = [...Map.groupBy(cells, ({ y }) => y).values()].map((row) =>
    row.sort((a, b) => a.x - b.x).map(featuresOf),
  )
  return options
    .filter(({ svg }) => {
      const candidate = featuresOf(cellsIn(svg)[0])
      const whole = rows.with(-1, [...rows.at(-1), candidate])
      return Object.keys(candidate).every((feature) =>
        followsARule(whole.map((row) => row.map((cell) => cell[feature]))),
      )
    })
    .map(({ id }) => id)
}
