import { IntentButton } from 'sanity'
import { Note } from '../../kit/note.tsx'
import { useApi } from '../../kit/use-api.ts'
import { Blank } from '../parts/blank.tsx'
import { ExportButton } from '../parts/export-button.tsx'
import { Row, TextButton } from '../parts/look.ts'
import { Report } from '../parts/report.tsx'
import { paramIn } from '../view/address.ts'
import { useReport, useView } from '../view/view.ts'
import { ExperimentPanel } from './experiment-panel.tsx'

export function ExperimentsPage() {
  const { scope, params, change } = useView()
  const { data, time_zone, filter } = scope
  // Always the whole run: the intervals hold from an experiment's start, not from a day chosen afterwards.
  const report = useReport('GET /admin/results/experiments', { data, time_zone, filter })
  // Simulated figures must never end a real experiment.
  const listing = useApi('GET /admin/experiments', data === 'real' ? {} : null)
  const isFiltered = Object.keys(filter).length > 0
  const openKey = paramIn(params, 'experiment')

  function reload() {
    report.reload()
    listing.reload()
  }

  return (
    <Report from={report}>
      {({ experiments, asked }) => {
        const begun = experiments.filter(({ status, days }) => status !== 'draft' || days.length > 0)
        const open = experiments.find(({ key }) => key === openKey)
        if (!open && begun.length === 0)
          return (
            <Blank
              title="No experiment has started"
              text="Test a step’s words, a paywall, prices or a whole funnel against another. This page then says in plain words which earns more."
            >
              <IntentButton
                intent="create"
                params={{ type: 'experiment' }}
                tone="primary"
                text="New experiment"
              />
            </Blank>
          )
        return (
          <>
            <Row style={{ flexWrap: 'nowrap', justifyContent: 'space-between' }}>
              <small>
                {open && (
                  <TextButton onClick={() => change({ experiment: undefined })}>All experiments</TextButton>
                )}
                {open && ' · '}
                Look as often as you like, and act as soon as there is a winner. If the arms are alike, the
                chance that one is ever named is below 5%.
              </small>
              <ExportButton table="experiments" asked={asked} />
            </Row>
            {isFiltered && (
              <Note
                tone="caution"
                title="This is a part of the visitors. Among enough parts one wins by chance, so treat it as a hint for the next test."
              />
            )}
            {(open ? [open] : begun).map((experiment) => (
              <ExperimentPanel
                key={experiment.key}
                experiment={experiment}
                listed={listing.data?.find(({ id }) => id === experiment.document_id)}
                mayAdopt={!isFiltered}
                isOpen={experiment === open}
                onAdopted={reload}
              />
            ))}
          </>
        )
      }}
    </Report>
  )
}
