import { DownloadIcon } from '@sanity/icons/Download'
import { useMediaIndex } from '@sanity/ui'
import { downloadFile, type FileQuery } from '../../kit/files.ts'
import { SmallButton } from '../../kit/small-button.tsx'
import { useTask } from '../../kit/use-task.ts'
import type { Filter } from '../view/address.ts'

type Asked = { filter: Filter } & Record<string, unknown>

export const fileQueryOf = ({ filter, ...rest }: Asked): FileQuery => ({
  ...(rest as FileQuery),
  filter: JSON.stringify(filter),
})

/** Saves the table that was `asked` for, with every row. */
export function ExportButton({ table, asked }: { table: string; asked: Asked }) {
  const { run, isBusy } = useTask()
  const isNarrow = useMediaIndex() < 2
  const save = () => downloadFile('/admin/results/export', { ...fileQueryOf(asked), limit: undefined, table })
  return (
    <SmallButton
      icon={DownloadIcon}
      text={isNarrow ? undefined : 'CSV'}
      aria-label="Export as CSV"
      loading={isBusy}
      style={{ height: 33, minWidth: 33, flex: 'none' }}
      onClick={() => void run(save)}
    />
  )
}
