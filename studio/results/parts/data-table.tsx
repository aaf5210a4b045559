import { useState, type CSSProperties, type ReactNode } from 'react'
import { styled } from 'styled-components'
import { Plain } from './look.ts'

/** It reaches the edges of its panel, and scrolls sideways under its first column. */
const Scroller = styled.div`
  margin: 0 -16px;
  overflow-x: auto;
  &:last-child {
    margin-bottom: -16px;
  }
  table {
    width: 100%;
    border-spacing: 0;
  }
  td {
    font-variant-numeric: tabular-nums;
  }
  th,
  td {
    padding: 8px 10px;
    text-align: end;
    white-space: nowrap;
    &:last-child {
      padding-right: 16px;
    }
  }
  thead th {
    font-size: 12px;
    font-weight: 500;
    line-height: 1.25;
    white-space: normal;
    vertical-align: bottom;
    color: var(--card-muted-fg-color);
    &[aria-sort] {
      color: var(--card-fg-color);
    }
  }
  tr > :first-child {
    position: sticky;
    left: 0;
    z-index: 1;
    padding-left: 16px;
    text-align: start;
    white-space: normal;
    background: var(--card-bg-color);
    > div {
      width: max-content;
      max-width: min(24rem, 36vw);
      overflow-wrap: anywhere;
    }
  }
  tbody th {
    font-weight: 450;
  }
  :is(tbody, tfoot) tr > * {
    border-top: 1px solid var(--card-border-color);
  }
  tbody > tr:hover > *,
  tfoot tr > :first-child,
  tfoot td {
    background-color: var(--card-muted-bg-color);
  }
  tfoot tr > * {
    font-weight: 600;
  }
`

export interface TableColumn<Item> {
  title: string
  help?: string
  cell: (item: Item) => ReactNode
  /** Makes the column sortable. */
  rank?: (item: Item) => number | null
  style?: (item: Item) => CSSProperties | undefined
}

interface DataTableProps<Item> {
  label: string
  /** The first names the row. */
  columns: TableColumn<Item>[]
  items: Item[]
  /** They stay at the foot, however the rest is sorted. */
  totals?: Item[]
}

export function DataTable<Item>({ label, columns, items, totals = [] }: DataTableProps<Item>) {
  const [order, setOrder] = useState<{ title: string; sign: number }>()
  const rank = columns.find(({ title }) => title === order?.title)?.rank
  // Rows without the figure come last either way.
  const placeOf = (item: Item) => (order?.sign ?? 1) * (rank?.(item) ?? (order?.sign ?? 1) * Number.MAX_VALUE)
  const sorted = rank ? items.toSorted((one, other) => placeOf(one) - placeOf(other)) : items

  const rowOf = (item: Item, index: number) => (
    <tr key={index}>
      {columns.map(({ cell, style }, place) =>
        place === 0 ? (
          <th key={place} scope="row">
            <div>{cell(item)}</div>
          </th>
        ) : (
          <td key={place} style={style?.(item)}>
            {cell(item)}
          </td>
        ),
      )}
    </tr>
  )

  function headingOf({ title, help, rank: isSortable }: TableColumn<Item>, place: number) {
    const sign = order?.title === title ? order.sign : 0
    const next = sign === 1 ? undefined : { title, sign: sign === 0 ? -1 : 1 }
    const direction = sign === 0 ? undefined : sign > 0 ? 'ascending' : 'descending'
    return (
      <th key={place} scope="col" title={help} aria-sort={direction}>
        {isSortable ? (
          <Plain onClick={() => setOrder(next)}>
            {title}
            {sign !== 0 && <span aria-hidden>&nbsp;{sign > 0 ? '↑' : '↓'}</span>}
          </Plain>
        ) : (
          title
        )}
      </th>
    )
  }

  return (
    // oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- so that a keyboard can scroll it
    <Scroller tabIndex={0}>
      <table aria-label={label}>
        <thead>
          <tr>{columns.map(headingOf)}</tr>
        </thead>
        <tbody>{sorted.map(rowOf)}</tbody>
        {totals.length > 0 && <tfoot>{totals.map(rowOf)}</tfoot>}
      </table>
    </Scroller>
  )
}
