import { Select } from '@sanity/ui'
import { useToast } from '@sanity/ui/toast'
import { useState } from 'react'
import useSWRImmutable from 'swr/immutable'
import type { SpendReport } from '#core/api/results-figures.ts'
import { resultLimits } from '#core/api/results-routes.ts'
import { adNetworks } from '#core/results/dimensions.ts'
import { ConfirmDialog } from '../../kit/confirm-dialog.tsx'
import { uploadFile, type FileQuery } from '../../kit/files.ts'
import { Labelled } from '../../kit/labelled.tsx'
import { Loaded } from '../../kit/loaded.tsx'
import { exactAmounts } from '../parts/format.ts'
import { Columns } from '../parts/look.ts'
import { networkTitle } from './networks.ts'
import { SpendPreview } from './spend-preview.tsx'

const send = (file: File, query: FileQuery) =>
  uploadFile<SpendReport>('/admin/results/spend', file, query, resultLimits.spendMegabytes)

/** For what a file leaves open. */
const questions: [name: string, label: string, answers: Record<string, string>][] = [
  ['network', 'Network', Object.fromEntries(adNetworks.map((each) => [each, networkTitle(each)]))],
  [
    'currency',
    'Currency',
    Object.fromEntries(Intl.supportedValuesOf('currency').map((code) => [code, code])),
  ],
  ['date_order', 'Dates', { 'day-first': 'Day first: 31/01', 'month-first': 'Month first: 01/31' }],
  ['decimal_mark', 'Decimal mark', { point: 'Point: 1,234.50', comma: 'Comma: 1.234,50' }],
]

export function ImportDialog({ onImported, onClose }: { onImported: () => void; onClose: () => void }) {
  const toast = useToast()
  const [chosen, setChosen] = useState<{ file: File; at: number }>()
  const [answers, setAnswers] = useState<Record<string, string>>({})
  const {
    data: plan,
    error,
    mutate,
  } = useSWRImmutable<SpendReport | undefined, Error>(
    chosen ? ['spend-import', chosen.at, answers] : null,
    () => chosen && send(chosen.file, { ...answers, dry_run: true }),
    { shouldRetryOnError: false },
  )

  async function confirm() {
    if (!chosen) return
    const { total, network } = await send(chosen.file, answers)
    toast.push({
      status: 'success',
      title: `Imported ${exactAmounts(total)} spent with ${networkTitle(network)}`,
      closable: true,
    })
    onImported()
  }

  return (
    <ConfirmDialog
      title="Import ad spend"
      confirmText={plan ? `Import ${exactAmounts(plan.total)}` : 'Import'}
      isDisabled={!plan}
      onConfirm={confirm}
      onClose={onClose}
    >
      <Labelled
        label="Report"
        help={`CSV or xlsx, up to ${resultLimits.spendMegabytes} MB. You see what it holds before anything is saved.`}
      >
        <input
          type="file"
          accept=".csv,.tsv,.txt,.xlsx"
          style={{ font: '13px Inter, sans-serif', maxWidth: '100%' }}
          onChange={({ currentTarget: { files }, timeStamp }) => {
            setAnswers({})
            setChosen(files?.[0] && { file: files[0], at: timeStamp })
          }}
        />
      </Labelled>
      {chosen && (
        <>
          <Columns $least={125}>
            {questions.map(([name, label, offered]) => (
              <Labelled key={name} label={label}>
                <Select
                  fontSize={1}
                  value={answers[name] ?? ''}
                  onChange={(event) => setAnswers({ ...answers, [name]: event.currentTarget.value })}
                >
                  <option value="">As in the file</option>
                  {Object.entries(offered).map(([value, text]) => (
                    <option key={value} value={value}>
                      {text}
                    </option>
                  ))}
                </Select>
              </Labelled>
            ))}
          </Columns>
          <Loaded from={{ data: plan, fault: error?.message, reload: () => void mutate() }}>
            {(report) => <SpendPreview report={report} />}
          </Loaded>
        </>
      )}
    </ConfirmDialog>
  )
}
