import { Flex, Radio, Select, Stack, Text, TextArea } from '@sanity/ui'
import { longestNote } from '#core/api/publishing-routes.ts'
import { Labelled } from '../kit/labelled.tsx'
import { useApi } from '../kit/use-api.ts'
import { useMember } from '../kit/use-member.ts'
import { TimeField } from './time-field.tsx'

export interface Delivery {
  way: 'now' | 'later' | 'review'
  time: string
  reviewer: string
  note: string
}

const ways: [Delivery['way'], string][] = [
  ['now', 'Publish now'],
  ['later', 'At a set time'],
  ['review', 'Ask for a review first'],
]

function ReviewerField({ value, onChange }: { value: string; onChange: (id: string) => void }) {
  const member = useMember()
  const { data, fault } = useApi('GET /admin/colleagues')
  const colleagues = data?.filter(({ id }) => id !== member?.id)
  const alone =
    colleagues?.length === 0 &&
    'Nobody else works on content yet. An administrator can invite them under People.'
  return (
    <Labelled label="Reviewer" help={fault ?? alone}>
      <Select required value={value} onChange={({ currentTarget }) => onChange(currentTarget.value)}>
        <option value="">Choose a colleague</option>
        {colleagues?.map(({ id, name }) => (
          <option key={id} value={id}>
            {name}
          </option>
        ))}
      </Select>
    </Labelled>
  )
}

export function DeliveryFields({
  now,
  value,
  onChange,
}: {
  now: string
  value: Delivery
  onChange: (value: Delivery) => void
}) {
  const change = (fields: Partial<Delivery>) => onChange({ ...value, ...fields })
  return (
    <Stack gap={4}>
      <Flex role="radiogroup" aria-label="When" gap={4} wrap="wrap">
        {ways.map(([way, label]) => (
          <Flex key={way} as="label" gap={2} align="center">
            <Radio name="way" checked={value.way === way} onChange={() => change({ way })} />
            <Text size={1}>{label}</Text>
          </Flex>
        ))}
      </Flex>
      {value.way === 'later' && (
        <TimeField now={now} value={value.time} onChange={(time) => change({ time })} />
      )}
      {value.way === 'review' && (
        <ReviewerField value={value.reviewer} onChange={(reviewer) => change({ reviewer })} />
      )}
      <Labelled
        label={value.way === 'review' ? 'Note for the reviewer' : 'Note for the version list (optional)'}
      >
        <TextArea
          rows={2}
          fontSize={1}
          maxLength={longestNote}
          value={value.note}
          onChange={({ currentTarget }) => change({ note: currentTarget.value })}
        />
      </Labelled>
    </Stack>
  )
}
