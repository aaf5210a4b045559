import type { Basis } from '#core/api/results-figures.ts'
import type { BreakdownBy, ResultScope, ResultSettings } from '#core/api/results-routes.ts'
import { dimensions, periods, type Dimension, type ReportPeriod } from '#core/results/dimensions.ts'
import type { Block } from '../blocks/block.ts'
import { stages } from '../blocks/journey.ts'
import type { SpendLine } from '../spend/spend-block.ts'
import type { Dataset } from '../tables.ts'
import { calendarOf, firstDayOf } from './calendar.ts'
import { createExchange } from './exchange.ts'

/** A request's scope, with its defaults filled in. */
export interface Query {
  dataset: Dataset
  from: string
  to: string
  timeZone: string
  filter: ResultScope['filter']
  settings: ResultSettings
  now: number
}

export interface Source {
  blocks(): AsyncIterable<Block>
  spend(): AsyncIterable<SpendLine[]>
}

/** Works something out once for each word of a block that it is asked about. */
export function byWord<Value>(block: Block, make: (word: string) => Value): (place?: number) => Value {
  const made: (Value | undefined)[] = []
  made.length = block.words.length
  return (place = 0) => (made[place] ??= make(block.words[place] ?? ''))
}

export function entryOf<Key, Value>(map: Map<Key, Value>, key: Key, make: () => Value): Value {
  const value = map.get(key) ?? make()
  map.set(key, value)
  return value
}

export const stageAt = (block: Block, row: number): number =>
  block.purchases[row] ? stages.bought : (block.columns.stage[row] ?? 0)

export const isPeriod = (by: BreakdownBy): by is ReportPeriod => periods.some((period) => period === by)

export const shareOf = (part: number, whole: number): number | null => (whole > 0 ? part / whole : null)

export type Selection = ReturnType<typeof select>

export function select(query: Query, source: Source) {
  const calendar = calendarOf(query.timeZone, query.from, query.to)
  const exchange = createExchange(query.settings)
  const filters = dimensions.flatMap((dimension) => {
    const values = query.filter[dimension]
    return values?.length ? [{ dimension, values: new Set(values.map((value) => value ?? '')) }] : []
  })

  function rowsIn(block: Block, ignored?: Dimension): number[] {
    const { startedAt } = block.columns
    const { start, end } = calendar
    let rows = []
    for (let row = 0; row < block.size; row++) {
      const time = startedAt[row] ?? 0
      if (time >= start && time < end) rows.push(row)
    }
    for (const { dimension, values } of filters) {
      if (dimension === ignored) continue
      const column = block.columns[dimension]
      const isWanted = byWord(block, (word) => values.has(word))
      rows = rows.filter((row) => isWanted(column[row]))
    }
    return rows
  }

  /** Finds what stands for each row's date or label. `groupOf` is asked once for each in a block. */
  function grouper<Group>(by: BreakdownBy, groupOf: (key: string) => Group) {
    const byDay: Group[] = []
    return (block: Block): ((row: number) => Group) => {
      if (!isPeriod(by)) {
        const column = block.columns[by]
        const ofWord = byWord(block, groupOf)
        return (row) => ofWord(column[row])
      }
      return (row) => {
        const day = calendar.dayOf(block.columns.startedAt[row] ?? 0)
        return (byDay[day] ??= groupOf(firstDayOf(by, calendar.dates[day] ?? '')))
      }
    }
  }

  return {
    ...source,
    query,
    calendar,
    exchange,
    filters,
    rowsIn,
    grouper,
    /** Ask last, since it lists the rates that were used. */
    basis: (): Basis => ({
      data: query.dataset,
      from: query.from,
      to: query.to,
      time_zone: query.timeZone,
      ...exchange.stated(),
    }),
  }
}
