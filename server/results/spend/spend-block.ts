import { deflateSync, inflateSync } from 'node:zlib'
import type { AdDimension } from '#core/results/dimensions.ts'
import type { Packed } from '../blocks/block.ts'
import { dayMs } from '../reports/calendar.ts'

/** Visitors' links may carry either. Both are empty where the report did not go into that detail. */
export type Named = [name: string, id: string]

/** What one ad, ad set or campaign cost on one day of its ad account's calendar. */
export type SpendLine = Record<Exclude<AdDimension, 'source'>, Named> & {
  date: string
  source: string
  currency: string
  amount: number
}

/** Networks and links differ in capitals and spaces. */
export const matchKey = (label: string): string =>
  label
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[\s+]+/g, ' ')
    .trim()

export const namesOf = (line: SpendLine, dimension: AdDimension): string[] =>
  dimension === 'source' ? [line.source] : line[dimension].filter(Boolean)

/** A block holds a month. */
export const spendBlockNumberOf = (date: string): number =>
  Number(date.slice(0, 4)) * 12 + Number(date.slice(5, 7)) - 1

export function packSpend(number: number, lines: SpendLine[]): Packed {
  return {
    // A day wider than the month, since a report's own days begin in any time zone.
    firstAt: new Date(Date.UTC(0, number - 1900 * 12) - dayMs),
    lastAt: new Date(Date.UTC(0, number - 1900 * 12 + 1) + dayMs),
    size: lines.length,
    bytes: deflateSync(JSON.stringify(lines)),
  }
}

export function unpackSpend(bytes: Uint8Array) {
  const text = inflateSync(bytes).toString()
  return { lines: JSON.parse(text) as SpendLine[], memory: 3 * text.length }
}
