import { Card } from '@sanity/ui'
import { Suspense, useState } from 'react'
import { useRouter } from 'sanity/router'
import useSWR from 'swr'
import type { ResultStatus } from '#core/api/results-routes.ts'
import { callApi } from '../api.ts'
import { Loaded, Waiting } from '../kit/loaded.tsx'
import { Note } from '../kit/note.tsx'
import { DatePicker } from './header/date-picker.tsx'
import { Filters } from './header/filters.tsx'
import { Header } from './header/header.tsx'
import { SettingsDialog } from './header/settings-dialog.tsx'
import { NoTraffic, SimulatedBanner } from './header/simulation.tsx'
import { pages } from './pages.ts'
import { Column, Row, Sheet } from './parts/look.ts'
import { filterIn, knownZone, paramIn, scopeParams, withChanges, type Params } from './view/address.ts'
import { useNames } from './view/names.ts'
import { daysIn } from './view/ranges.ts'
import { ViewContext, type View } from './view/view.ts'

interface Standing {
  data: 'real' | 'simulated'
  status: ResultStatus
  edition: number
}

/** Unless the address says which, simulated traffic is shown only while there is no other. */
async function standingOf(params: Params, edition: number): Promise<Standing> {
  const [wanted, time_zone] = [paramIn(params, 'data'), knownZone(paramIn(params, 'zone'))]
  if (wanted !== 'simulated') {
    const status = await callApi('GET /admin/results', { data: 'real', time_zone })
    if (wanted === 'real' || status.real || !status.simulated) return { data: 'real', status, edition }
  }
  return {
    data: 'simulated',
    status: await callApi('GET /admin/results', { data: 'simulated', time_zone }),
    edition,
  }
}

function Results({ data, status, edition, refresh }: Standing & { refresh: () => void }) {
  const { state, navigate } = useRouter()
  const params = state._searchParams ?? []
  const page = pages.find(({ id }) => id === state.page) ?? pages[0]
  const nameOf = useNames(status)
  const [isSetting, setIsSetting] = useState(false)
  const { range, ...days } = daysIn(params, page.range ?? 'all', status.today, status[data]?.from)
  const time_zone = knownZone(paramIn(params, 'zone')) ?? status.settings.time_zone
  const filter = filterIn(params.filter(([name]) => page.filters?.some((each) => each === name) ?? true))
  const view: View = {
    status,
    scope: { data, ...days, time_zone, filter },
    range,
    params,
    edition,
    refresh,
    nameOf,
    change: (changes, to) =>
      navigate({
        page: to ?? page.id,
        _searchParams: withChanges(to ? scopeParams(params) : params, changes),
      }),
    openSettings: () => setIsSetting(true),
  }
  const hasTraffic = status[data] !== null

  return (
    <ViewContext value={view}>
      <Column>
        <Header pages={pages} open={page.id} />
        {data === 'simulated' && hasTraffic && page.id !== 'alerts' && <SimulatedBanner />}
        {status.is_catching_up && (
          <Note title="Some visits are still being counted, so the figures may be low." />
        )}
        {page.filters && hasTraffic && (
          <Row>
            {page.range && <DatePicker />}
            <Filters offered={page.filters} />
          </Row>
        )}
        {/* The key keeps one kind of traffic from lingering under the other's label. */}
        <Suspense key={data} fallback={<Waiting />}>
          {page.filters && !hasTraffic ? <NoTraffic /> : <page.component />}
        </Suspense>
      </Column>
      {isSetting && <SettingsDialog onClose={() => setIsSetting(false)} />}
    </ViewContext>
  )
}

/** Someone without the right who follows a link here is shown the API's refusal. */
export default function ResultsTool() {
  const params = useRouter().state._searchParams ?? []
  const [edition, setEdition] = useState(Date.now)
  const refresh = () => setEdition(edition + 1)
  const { data, error } = useSWR<Standing, Error>(
    ['results-standing', paramIn(params, 'data'), paramIn(params, 'zone'), edition],
    () => standingOf(params, edition),
    { keepPreviousData: true, refreshInterval: 30_000 },
  )
  return (
    <Card height="fill" overflow="auto">
      <Sheet data-testid="results">
        <Loaded from={{ data, fault: error?.message, reload: refresh }}>
          {(standing) => <Results {...standing} refresh={refresh} />}
        </Loaded>
      </Sheet>
    </Card>
  )
}
