import { priceRowsOf } from '#core/clones/price-rows.ts'
import type { FunnelProps } from '../funnel-extras.ts'
import { Waiting } from '../kit/loaded.tsx'
import { Note } from '../kit/note.tsx'
import { ToolPage } from '../kit/tool-page.tsx'
import { CloneButton } from './clone-button.tsx'
import { familyOf, PriceGrid } from './price-grid.tsx'
import { useFunnel } from './use-funnel.ts'

export function PricesPage({ funnelId }: FunnelProps) {
  const loaded = useFunnel(funnelId)
  if (!loaded) return <Waiting />
  const rows = priceRowsOf(loaded.resolved, { isByField: true })
  return (
    <ToolPage
      title="Regions and prices"
      intro="This funnel and its linked clones, with unpublished changes. Choose a price to edit it."
      actions={<CloneButton funnelId={funnelId} />}
      width={3}
    >
      {rows.length > 0 ? (
        <PriceGrid rows={rows} funnels={familyOf(loaded.stored, loaded.library)} />
      ) : (
        <Note title="This funnel has no tariff set yet." />
      )}
    </ToolPage>
  )
}
