import { Stack } from '@sanity/ui'
import { Loaded } from '../kit/loaded.tsx'
import { useApi } from '../kit/use-api.ts'
import { AlertList } from './alert-list.tsx'
import { Recipients } from './recipients.tsx'
import { TrackerCards } from './tracker-cards.tsx'

export default function AlertsPage() {
  const overview = useApi('GET /admin/alerts', {}, { refreshMs: 15_000 })
  return (
    <Loaded from={overview}>
      {(data) => (
        <Stack gap={6} paddingTop={3}>
          <AlertList
            alerts={data.alerts}
            isWatched={data.recipients.length > 0 || data.webhook_host !== null}
          />
          <TrackerCards trackers={data.trackers} onChanged={overview.reload} />
          <Recipients {...data} onChanged={overview.reload} />
        </Stack>
      )}
    </Loaded>
  )
}
