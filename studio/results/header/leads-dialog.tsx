import { Checkbox, Flex, Text } from '@sanity/ui'
import { useState } from 'react'
import { ConfirmDialog } from '../../kit/confirm-dialog.tsx'
import { downloadFile } from '../../kit/files.ts'
import { fileQueryOf } from '../parts/export-button.tsx'
import { span } from '../parts/format.ts'
import { useView } from '../view/view.ts'

export function LeadsDialog({ onClose }: { onClose: () => void }) {
  const { scope } = useView()
  const [isConsentedOnly, setIsConsentedOnly] = useState(true)
  const save = () =>
    downloadFile('/admin/results/leads', { ...fileQueryOf({ ...scope }), consented_only: isConsentedOnly })
  return (
    <ConfirmDialog title="Export leads" confirmText="Download CSV" onConfirm={save} onClose={onClose}>
      <Text size={1}>
        The addresses of {scope.data === 'simulated' && 'simulated '}visitors who arrived in {span(scope)}
        {Object.keys(scope.filter).length > 0 && ' and match the filters'}, with where each came from.
      </Text>
      <Flex as="label" gap={2} align="center">
        <Checkbox
          checked={isConsentedOnly}
          onChange={(event) => setIsConsentedOnly(event.currentTarget.checked)}
        />
        <Text size={1}>Only those who agreed to marketing mail</Text>
      </Flex>
    </ConfirmDialog>
  )
}
