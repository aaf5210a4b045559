import { DownloadIcon } from '@sanity/icons/Download'
import { Box, Button, Text } from '@sanity/ui'
import { Menu, MenuButton, MenuItem } from '@sanity/ui/menu'
import { translationFormats, type TranslationFormat } from '#core/api/translation-routes.ts'
import { languageName } from '#core/checks/wordings.ts'
import { useTask } from '../kit/use-task.ts'
import { downloadTexts } from './files.ts'

const titles: Record<TranslationFormat, string> = {
  csv: 'CSV',
  xlsx: 'Excel (xlsx)',
  'xliff-1.2': 'XLIFF 1.2',
  'xliff-2.0': 'XLIFF 2.0',
}

export function ExportMenu({ funnel, title, locale }: { funnel: string; title: string; locale: string }) {
  const { run, isBusy } = useTask()
  return (
    <MenuButton
      id="export-translations"
      button={<Button mode="ghost" icon={DownloadIcon} text="Export" loading={isBusy} />}
      popover={{ portal: true, placement: 'bottom-end' }}
      menu={
        <Menu>
          <Box padding={3}>
            <Text size={1} muted>
              {title}, {languageName(locale)}
            </Text>
          </Box>
          {translationFormats.map((format) => (
            <MenuItem
              key={format}
              text={titles[format]}
              onClick={() => void run(() => downloadTexts({ funnel, locale, format }))}
            />
          ))}
        </Menu>
      }
    />
  )
}
