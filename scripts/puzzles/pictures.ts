import { range } from './random.ts'
import type { Layout } from './rules.ts'
import type { Ink } from './shapes.ts'

const tile = 96
const gap = 6

function svg(width: number, height: number, ink: Ink, body: string): string {
  const stripes = body.includes('#stripes')
    ? `<defs><pattern id="stripes" width="6" height="6" patternUnits="userSpaceOnUse" patternTransform="rotate(60)"><path d="M0 0h6v6H0z" fill="#fff" stroke="none"/><path d="M2 0h2.2v6H2z" fill="${ink.line}" stroke="none"/></pattern></defs>`
    : ''
  return `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" viewBox="0 0 ${width} ${height}" stroke="${ink.line}" stroke-width="2.5" stroke-linecap="round" stroke-linejoin="round">${stripes}${body}</svg>\n`
}

const tileAt = (x: number, y: number, look: string) =>
  `<rect x="${x - tile / 2}" y="${y - tile / 2}" width="${tile}" height="${tile}" rx="12" ${look}/>`

const cellAt = (x: number, y: number, drawing: string) =>
  `${tileAt(x, y, 'fill="#fff" stroke="none"')}<g transform="translate(${x} ${y})">${drawing}</g>`

const questionMarkAt = (x: number, y: number, ink: Ink) =>
  `${tileAt(x, y, `fill="none" stroke="${ink.solid}" stroke-width="2" stroke-dasharray="5 6"`)}<path d="M${x - 12} ${y - 11}c0-16 24-16 24 0 0 10-12 9-12 18m0 13v.1" fill="none" stroke-width="6.5"/>`

/** `drawings` are the cells in reading order, without the last. */
export function gridPicture({ rows, columns }: Layout, drawings: string[], ink: Ink): string {
  const length = (cells: number) => cells * (tile + gap) + gap
  const centre = (index: number) => length(index) + tile / 2
  const cells = range(0, rows * columns - 1).map((index) => {
    const [x, y] = [centre(index % columns), centre(Math.floor(index / columns))]
    const drawing = drawings[index]
    return drawing === undefined ? questionMarkAt(x, y, ink) : cellAt(x, y, drawing)
  })
  const panel = `<rect width="${length(columns)}" height="${length(rows)}" rx="18" fill="${ink.tint}" stroke="none"/>`
  return svg(length(columns), length(rows), ink, panel + cells.join(''))
}

export const optionPicture = (drawing: string, ink: Ink) =>
  svg(tile, tile, ink, cellAt(tile / 2, tile / 2, drawing))
