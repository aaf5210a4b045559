import { DownloadIcon } from '@sanity/icons/Download'
import { Box, Button, Dialog, Flex, Stack, Text } from '@sanity/ui'
import { Loaded } from '../kit/loaded.tsx'
import { useApi } from '../kit/use-api.ts'
import type { ActionProps } from './action-dialog.tsx'

export function AgreementDialog({ customer, orderId, onClose }: ActionProps & { orderId: string }) {
  const record = useApi('GET /admin/customers/:id/agreements/:order_id', {
    id: customer.id,
    order_id: orderId,
  })
  const footer = (
    <Flex justify="flex-end" padding={3}>
      <Button
        as="a"
        download
        href={`/api/admin/customers/${customer.id}/agreements/${orderId}/pdf`}
        tone="primary"
        icon={DownloadIcon}
        text="Download as PDF"
      />
    </Flex>
  )
  const header = record.data?.title ?? 'Agreement record'
  return (
    <Dialog id="agreement" header={header} footer={footer} width={2} zOffset={1000} onClose={onClose}>
      <Stack gap={5} padding={4}>
        <Loaded from={record}>
          {({ sections }) =>
            sections.map(({ heading, rows }) => (
              <Stack key={heading} gap={4}>
                <Text as="h2" weight="semibold">
                  {heading}
                </Text>
                {rows.map(({ label, value }, index) => (
                  <Flex key={index} gap={3} direction={['column', 'column', 'row']}>
                    <Box flex={['none', 'none', 1]}>
                      <Text size={1} muted>
                        {label}
                      </Text>
                    </Box>
                    <Box flex={['none', 'none', 3]}>
                      <Text size={1} style={{ overflowWrap: 'anywhere' }}>
                        {value}
                      </Text>
                    </Box>
                  </Flex>
                ))}
              </Stack>
            ))
          }
        </Loaded>
      </Stack>
    </Dialog>
  )
}
