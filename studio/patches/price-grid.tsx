import { Stack, Text } from '@sanity/ui'
import type { ReactNode } from 'react'
import { currencyOf, priceRowsOf, regionOf, type PriceRow } from '#core/clones/price-rows.ts'
import type { Entry } from '#core/content/entry.ts'
import type { Library } from '#core/content/library.ts'
import { compareText } from '#core/content/raw.ts'
import { formatMoney, isCurrency, toMinorUnits } from '#core/money.ts'
import { lineageOf } from '#core/patches/inherit.ts'
import type { Resolved } from '#core/patches/resolve.ts'
import { DocumentLink } from '../kit/document-link.tsx'
import { Table } from './table.tsx'
import { titleOf, useFunnel } from './use-funnel.ts'

export function priceText(amount: number, currency: string): string {
  const minor = isCurrency(currency) ? toMinorUnits(amount, currency) : undefined
  return minor === undefined ? `${amount} ${currency}` : formatMoney(minor, currency, 'en')
}

/** The funnel that this one descends from, then all its linked clones. */
export function familyOf(funnel: Entry, library: Library): Entry[] {
  const rootOf = (each: Entry) => lineageOf(each, library).ancestors[0] ?? each
  const root = rootOf(funnel)
  const clones = library.ofType('funnel').filter((each) => each.id !== root.id && rootOf(each).id === root.id)
  return [root, ...clones.sort((a, b) => compareText(titleOf(a), titleOf(b)))]
}

const known = new WeakMap<Resolved, PriceRow[]>()

function rowsOf(funnel: Resolved): PriceRow[] {
  const rows = known.get(funnel) ?? priceRowsOf(funnel, { isByField: true })
  known.set(funnel, rows)
  return rows
}

function RegionHeading({ funnel }: { funnel: Entry }) {
  const resolved = useFunnel(funnel.id)?.resolved
  return (
    <span title={titleOf(funnel)}>
      {(resolved && regionOf(resolved)?.string('title')) ?? titleOf(funnel)}
    </span>
  )
}

/** The same place on the paywall, in this funnel. */
function Price({ funnelId, row, isLinked }: { funnelId: string; row: PriceRow; isLinked: boolean }) {
  const resolved = useFunnel(funnelId)?.resolved
  const theirs = resolved && rowsOf(resolved).find(({ slots }) => slots.includes(row.slots[0] ?? ''))
  if (!resolved || !theirs)
    return (
      <Text size={1} muted>
        {resolved ? '–' : '…'}
      </Text>
    )
  const { document, path, amount } = theirs
  const text = priceText(amount, document.string('currencyCode') ?? currencyOf(resolved))
  const stored = resolved.origins.locate({ documentId: document.id, documentType: document.type, path })
  return <Text size={1}>{isLinked ? <DocumentLink to={stored}>{text}</DocumentLink> : text}</Text>
}

interface PriceGridProps {
  rows: PriceRow[]
  funnels: Entry[]
  /** A column for a region that has no funnel yet. It follows the first. Without one, prices link to their fields. */
  proposal?: { title: string; cell: (row: PriceRow) => ReactNode }
}

/** Tariff by region. */
export function PriceGrid({ rows, funnels, proposal }: PriceGridProps) {
  const headings: ReactNode[] = funnels.map((funnel) => <RegionHeading key={funnel.id} funnel={funnel} />)
  return (
    <Table
      label="Prices by region"
      columns={['Price', ...(proposal ? headings.toSpliced(1, 0, proposal.title) : headings)]}
    >
      {rows.map((row) => {
        const cells = funnels.map(({ id }) => (
          <td key={id}>
            <Price funnelId={id} row={row} isLinked={!proposal} />
          </td>
        ))
        return (
          <tr key={row.key}>
            <th scope="row" aria-label={`${row.product}, ${row.label}`}>
              <Stack gap={2} paddingY={1} style={{ width: 'max-content' }}>
                <Text size={1} weight="medium">
                  {row.product}
                </Text>
                <Text size={0} muted>
                  {row.label}
                </Text>
              </Stack>
            </th>
            {proposal ? cells.toSpliced(1, 0, <td key="proposal">{proposal.cell(row)}</td>) : cells}
          </tr>
        )
      })}
    </Table>
  )
}
