import { UploadIcon } from '@sanity/icons/Upload'
import { Button, Select } from '@sanity/ui'
import { useState } from 'react'
import { languageName } from '#core/checks/wordings.ts'
import { Loaded } from '../kit/loaded.tsx'
import { Note } from '../kit/note.tsx'
import { ToolPage } from '../kit/tool-page.tsx'
import { useApi } from '../kit/use-api.ts'
import { Coverage } from './coverage.tsx'
import { ExportMenu } from './export-menu.tsx'
import { ImportDialog } from './import-dialog.tsx'
import { TextList } from './text-list.tsx'

export default function TranslationsTool() {
  const [chosenLocale, setLocale] = useState<string>()
  const [chosenFunnel, setFunnel] = useState<string>()
  const [isImporting, setIsImporting] = useState(false)
  const [imports, setImports] = useState(0)
  const overview = useApi('GET /admin/translations', { locale: chosenLocale }, { keepsPrevious: true })
  const { languages = [], coverage = [] } = overview.data ?? {}
  const locale = chosenLocale ?? overview.data?.locale
  const open = coverage.find(({ funnel }) => funnel === chosenFunnel) ?? coverage[1] ?? coverage[0]

  function showImported(language: string) {
    setLocale(language)
    setImports(imports + 1)
    overview.reload()
  }

  const actions = locale && open && (
    <>
      <div>
        <Select
          aria-label="Language"
          fontSize={1}
          value={locale}
          onChange={(event) => setLocale(event.currentTarget.value)}
        >
          {languages.map((code, index) => (
            <option key={code} value={code}>
              {languageName(code)} ({index === 0 ? 'source' : code})
            </option>
          ))}
        </Select>
      </div>
      <ExportMenu funnel={open.funnel} title={open.title} locale={locale} />
      <Button mode="ghost" icon={UploadIcon} text="Import…" onClick={() => setIsImporting(true)} />
    </>
  )

  return (
    <ToolPage
      title="Translations"
      intro="What you type or import here is saved as a draft. Publish it with its funnel, or in the Publishing tool."
      actions={actions}
      width={3}
    >
      <Loaded from={overview}>
        {() =>
          locale &&
          open && (
            <>
              {languages.length === 1 && (
                <Note title="The site has one language. Add another under Languages, and it appears here." />
              )}
              <Coverage coverage={coverage} open={open.funnel} onOpen={setFunnel} />
              {!open.isOffered && (
                <Note
                  title={`${open.title} is not offered in ${languageName(locale)}. When it is translated, add the language in the funnel’s settings.`}
                />
              )}
              <TextList
                key={`${open.funnel} ${locale} ${imports}`}
                funnel={open.funnel}
                locale={locale}
                onSaved={overview.reload}
              />
            </>
          )
        }
      </Loaded>
      {isImporting && locale && (
        <ImportDialog
          languages={languages}
          shown={locale}
          onImported={showImported}
          onClose={() => setIsImporting(false)}
        />
      )}
    </ToolPage>
  )
}
