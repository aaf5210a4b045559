import type { SpendReport } from '#core/api/results-figures.ts'
import { Note } from '../../kit/note.tsx'
import { DataTable, type TableColumn } from '../parts/data-table.tsx'
import { exactAmounts, count, counted, span } from '../parts/format.ts'
import { Column, Sheet } from '../parts/look.ts'
import { Panel } from '../parts/panel.tsx'
import { networkTitle } from './networks.ts'

const columns: TableColumn<SpendReport['campaigns'][number]>[] = [
  { title: 'Campaign', cell: ({ name }) => name },
  { title: 'Spend', cell: ({ spend }) => exactAmounts(spend) },
  {
    title: 'Visitors seen',
    cell: ({ visitors }) => (visitors > 0 ? count(visitors) : <span data-trend="bad">None</span>),
  },
]

export function SpendPreview({ report }: { report: SpendReport }) {
  const { network, rows, total, replaced, campaigns, notes } = report
  return (
    <Sheet style={{ padding: 0, width: '100%' }}>
      <Column>
        {replaced.length > 0 && (
          <Note
            tone="caution"
            title={`This replaces ${exactAmounts(replaced)} that was imported for the same campaigns and days.`}
          />
        )}
        {notes.map((note) => (
          <Note key={note} title={note} />
        ))}
        <Panel
          title={`${exactAmounts(total)} spent with ${networkTitle(network)}`}
          hint={`${span(report)} · ${counted(rows, 'row')}`}
        >
          <DataTable label="Campaigns in the file" columns={columns} items={campaigns} />
        </Panel>
      </Column>
    </Sheet>
  )
}
