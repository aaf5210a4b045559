import { TrashIcon } from '@sanity/icons/Trash'
import { UploadIcon } from '@sanity/icons/Upload'
import { useState } from 'react'
import type { SpendList } from '#core/api/results-figures.ts'
import { Loaded } from '../../kit/loaded.tsx'
import { SmallButton } from '../../kit/small-button.tsx'
import { useApi } from '../../kit/use-api.ts'
import { Blank } from '../parts/blank.tsx'
import { DataTable, type TableColumn } from '../parts/data-table.tsx'
import { exactAmounts, span } from '../parts/format.ts'
import { Panel } from '../parts/panel.tsx'
import { useView } from '../view/view.ts'
import { ImportDialog } from './import-dialog.tsx'
import { networkTitle } from './networks.ts'
import { RemoveDialog } from './remove-dialog.tsx'

type Imported = SpendList[number]

const advice =
  'Export a report by day from Meta, TikTok or Google Ads, with campaign, ad set and ad, and import it as it is.'

export function SpendPage() {
  const { scope, change, refresh } = useView()
  const list = useApi('GET /admin/results/spend', { data: scope.data })
  const [isImporting, setIsImporting] = useState(false)
  const [removing, setRemoving] = useState<Imported>()

  function showChange() {
    list.reload()
    refresh()
    if (scope.data !== 'real') change({ data: 'real' })
  }

  const importButton = (
    <SmallButton
      tone="primary"
      icon={UploadIcon}
      text="Import a report…"
      padding={3}
      onClick={() => setIsImporting(true)}
    />
  )
  const columns: TableColumn<Imported>[] = [
    { title: 'Network', cell: ({ network }) => networkTitle(network) },
    { title: 'Spend', cell: ({ total }) => exactAmounts(total) },
    { title: 'Days', cell: span },
    {
      title: 'Actions',
      cell: (imported) => (
        <>
          <SmallButton
            text="Return by campaign"
            onClick={() =>
              change(
                { by: 'campaign', source: imported.network, from: imported.from, to: imported.to },
                'breakdown',
              )
            }
          />
          {scope.data === 'real' && (
            <SmallButton
              mode="bleed"
              icon={TrashIcon}
              aria-label={`Remove spend of ${networkTitle(imported.network)}`}
              onClick={() => setRemoving(imported)}
            />
          )}
        </>
      ),
    },
  ]
  return (
    <>
      <Loaded from={list}>
        {(imported) =>
          imported.length === 0 ? (
            <Blank
              title="See what your ads earn back"
              text={`${advice} Cost per buyer and return on spend then appear beside each campaign.`}
            >
              {importButton}
            </Blank>
          ) : (
            <Panel
              title="Ad spend"
              hint={`${advice} Importing the same days again replaces them.`}
              actions={importButton}
            >
              <DataTable label="Ad spend" columns={columns} items={imported} />
            </Panel>
          )
        }
      </Loaded>
      {isImporting && <ImportDialog onImported={showChange} onClose={() => setIsImporting(false)} />}
      {removing && (
        <RemoveDialog imported={removing} onRemoved={showChange} onClose={() => setRemoving(undefined)} />
      )}
    </>
  )
}
