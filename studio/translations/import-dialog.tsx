import { Checkbox, Flex, Select, Text } from '@sanity/ui'
import { useToast } from '@sanity/ui/toast'
import { useState } from 'react'
import useSWRImmutable from 'swr/immutable'
import type { TranslationReport } from '#core/api/translation-routes.ts'
import { languageName } from '#core/checks/wordings.ts'
import { textCount } from '#core/translations/summary.ts'
import { ConfirmDialog } from '../kit/confirm-dialog.tsx'
import { Labelled } from '../kit/labelled.tsx'
import { Loaded } from '../kit/loaded.tsx'
import { sendFile } from './files.ts'
import { prose, sideBySide } from './formatted.tsx'
import { ImportReport } from './import-report.tsx'

interface ImportDialogProps {
  languages: string[]
  /** The language that the tool shows. */
  shown: string
  onImported: (language: string) => void
  onClose: () => void
}

export function ImportDialog({ languages, shown, onImported, onClose }: ImportDialogProps) {
  const toast = useToast()
  const [chosen, setChosen] = useState<{ file: File; at: number }>()
  const [locale, setLocale] = useState('')
  const [publish, setPublish] = useState(false)
  const query = { locale, default_locale: shown, publish }
  const {
    data: plan,
    error,
    mutate,
  } = useSWRImmutable<TranslationReport | undefined, Error>(
    chosen ? ['translations-import', chosen.at, query] : null,
    () => chosen && sendFile(chosen.file, { ...query, dry_run: true }),
    { shouldRetryOnError: false },
  )
  const count = Math.max(plan?.changes.length ?? 0, plan?.published ?? 0)

  async function confirm() {
    if (!chosen || !plan) return
    const done = await sendFile(chosen.file, { ...query, stamp: plan.stamp })
    const title =
      done.published > 0 ? `Published ${textCount(done.published)}` : `Saved ${textCount(count)} as drafts`
    toast.push({ status: 'success', title, closable: true })
    onImported(done.locale)
  }

  return (
    <ConfirmDialog
      title="Import translations"
      confirmText={count > 0 ? `${publish ? 'Import and publish' : 'Import'} ${textCount(count)}` : 'Import'}
      isDisabled={count === 0}
      width={2}
      onConfirm={confirm}
      onClose={onClose}
    >
      <div style={sideBySide}>
        <Labelled label="File" help="CSV, xlsx or XLIFF. You see its changes before anything is saved.">
          <input
            type="file"
            accept=".csv,.tsv,.txt,.xlsx,.xlf,.xliff,.sdlxliff,.mqxliff,.xml"
            style={{ ...prose, height: 33 }}
            onChange={({ currentTarget: { files }, timeStamp }) =>
              setChosen(files?.[0] && { file: files[0], at: timeStamp })
            }
          />
        </Labelled>
        <Labelled label="Its language">
          <Select fontSize={1} value={locale} onChange={(event) => setLocale(event.currentTarget.value)}>
            <option value="">As the file says, or else {languageName(shown)}</option>
            {languages.map((code) => (
              <option key={code} value={code}>
                {languageName(code)}
              </option>
            ))}
          </Select>
        </Labelled>
      </div>
      <Flex as="label" gap={2} align="center">
        <Checkbox checked={publish} onChange={(event) => setPublish(event.currentTarget.checked)} />
        <Text size={1}>Publish these translations at once. Other drafts stay drafts.</Text>
      </Flex>
      {chosen && (
        <Loaded from={{ data: plan, fault: error?.message, reload: () => void mutate() }}>
          {(report) => <ImportReport report={report} />}
        </Loaded>
      )}
    </ConfirmDialog>
  )
}
