import { Checkbox, Flex, Stack, Text } from '@sanity/ui'
import {
  set,
  unset,
  useEditState,
  useFormValue,
  type ArrayOfPrimitivesInputProps,
  type Reference,
} from 'sanity'
import { previewText } from '../fields/preview-text.ts'

const yesAndNo = [
  { value: 'yes', label: 'Yes' },
  { value: 'no', label: 'No' },
]

function OptionsOfStep({ stepId, ...props }: ArrayOfPrimitivesInputProps & { stepId: string }) {
  // The type only selects a schema for editing; reading needs none in particular.
  const { draft, published, ready } = useEditState(stepId, 'step_select_one')
  if (!ready) return null
  const step = draft ?? published
  const offered = step?._type.startsWith('step_yes_no')
    ? yesAndNo
    : ((step?.options ?? []) as { value?: string; text?: unknown }[]).map(({ value = '', text }) => ({
        value,
        label: previewText(text) || value,
      }))
  const chosen = (props.value ?? []).map(String)
  const removed = chosen
    .filter((value) => !offered.some((option) => option.value === value))
    .map((value) => ({ value, label: `${value} (this step has no such answer: untick it)` }))

  function toggle(value: string) {
    const next = chosen.includes(value) ? chosen.filter((each) => each !== value) : [...chosen, value]
    props.onChange(next.length > 0 ? set(next) : unset())
  }

  if (offered.length + removed.length === 0)
    return (
      <Text muted size={1}>
        That step has no answers to choose from.
      </Text>
    )
  return (
    <Stack gap={3}>
      {[...offered, ...removed].map(({ value, label }) => (
        <Flex as="label" key={value} align="center" gap={3}>
          <Checkbox
            checked={chosen.includes(value)}
            readOnly={props.readOnly}
            onChange={() => toggle(value)}
          />
          <Text size={1}>{label}</Text>
        </Flex>
      ))}
    </Stack>
  )
}

/** Tick boxes for the answers of the step that a condition looks at. */
export function OptionPicker(props: ArrayOfPrimitivesInputProps) {
  const definer = useFormValue([...props.path.slice(0, -1), 'definer_id']) as Reference | undefined
  if (!definer?._ref)
    return (
      <Text muted size={1}>
        Choose the earlier step first.
      </Text>
    )
  return <OptionsOfStep {...props} stepId={definer._ref} />
}
