import { fillText } from '#core/placeholders.ts'

/** All that an alt text is made of, so that puzzles from any seed can be described in any language that has these. */
export const puzzlePhrases = {
  circle: 'circle',
  triangle: 'triangle',
  square: 'square',
  pentagon: 'pentagon',
  hexagon: 'hexagon',
  star: 'star',
  cross: 'cross',
  empty: 'empty',
  striped: 'striped',
  solid: 'solid',
  small: 'small',
  medium: 'medium',
  large: 'large',
  top: 'top',
  topRight: 'top right',
  right: 'right',
  bottomRight: 'bottom right',
  bottom: 'bottom',
  bottomLeft: 'bottom left',
  left: 'left',
  topLeft: 'top left',
  uprightMiddle: 'upright middle',
  levelMiddle: 'level middle',
  risingDiagonal: 'rising diagonal',
  fallingDiagonal: 'falling diagonal',
  shape: '{{fill}} {{shape}}',
  sizedShape: '{{size}} {{fill}} {{shape}}',
  group: '{{count}} × {{fill}} {{shape}}',
  nested: '{{fill}} {{inner}} inside a {{outer}}',
  arrow: '{{fill}} arrow to the {{place}}',
  wheel: 'wheel shaded at {{places}}',
  tiles: 'ring of tiles',
  shadedTiles: 'ring of tiles shaded at {{places}}',
  lines: 'lines: {{places}}',
  dot: 'dot at {{place}}',
  dots: 'dots at {{places}}',
  missing: 'missing',
  singleRow: 'A row of {{columns}} pictures: {{cells}}.',
  grid: 'A {{rows}} by {{columns}} grid.',
  row: 'Row {{number}}: {{cells}}.',
}

export type PhraseName = keyof typeof puzzlePhrases

/** A string or a number stands for itself, and a list for its parts in a row. */
export type Description =
  | string
  | number
  | Description[]
  | { name: PhraseName; values: Record<string, Description> }

export const phrase = (name: PhraseName, values: Record<string, Description> = {}): Description => ({
  name,
  values,
})

export const joined = (parts: Description[], between: string): Description =>
  parts.flatMap((part, index) => (index === 0 ? [part] : [between, part]))

/** A phrase that `phrases` lacks is said in English. */
export function spell(description: Description, phrases: Record<string, string> = puzzlePhrases): string {
  function words(part: Description): string {
    if (typeof part !== 'object') return String(part)
    if (Array.isArray(part)) return part.map(words).join('')
    const values = Object.entries(part.values).map(([name, value]) => [name, words(value)])
    return fillText(phrases[part.name] ?? puzzlePhrases[part.name], Object.fromEntries(values))
  }
  return words(description).replace(/^./, (first) => first.toUpperCase())
}
