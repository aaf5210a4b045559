import { Flex, Radio, Stack, Text } from '@sanity/ui'
import { set, useFormValue, type StringInputProps } from 'sanity'
import { optionLetter } from '#core/scoring/option-letter.ts'
import { previewText } from '../fields/preview-text.ts'

interface Item {
  id?: string
  name?: unknown
  text?: unknown
  image?: { alt?: unknown }
}

const itemsOf = (value: unknown) => (Array.isArray(value) ? (value as Item[]) : [])

/** Stores an item's id, which an editor never has to see or type. */
function Picker({
  choices,
  whenEmpty,
  input: { id: name, value, readOnly, onChange },
}: {
  choices: { id: string | undefined; label: string }[]
  whenEmpty: string
  input: StringInputProps
}) {
  const isLost = value !== undefined && !choices.some(({ id }) => id === value)
  return (
    <Stack gap={3} role="radiogroup">
      {choices.map(({ id = '', label }) => (
        <Flex as="label" key={id} align="center" gap={3}>
          <Radio name={name} checked={id === value} readOnly={readOnly} onChange={() => onChange(set(id))} />
          <Text size={1}>{label}</Text>
        </Flex>
      ))}
      {(choices.length === 0 || isLost) && (
        <Text muted size={1}>
          {choices.length === 0 ? whenEmpty : 'The one that was chosen has been removed. Choose another.'}
        </Text>
      )}
    </Stack>
  )
}

export function RightAnswerPicker(props: StringInputProps) {
  const choices = itemsOf(useFormValue([...props.path.slice(0, -1), 'options'])).map(
    ({ id, text, image }, index) => ({
      id,
      label: [optionLetter(index), previewText(text) || previewText(image?.alt)].filter(Boolean).join(': '),
    }),
  )
  return <Picker choices={choices} whenEmpty="Add the answers first." input={props} />
}

export function CategoryPicker(props: StringInputProps) {
  const choices = itemsOf(useFormValue(['categories'])).map(({ id, name }) => ({
    id,
    label: previewText(name) || 'No name yet',
  }))
  return <Picker choices={choices} whenEmpty="Add the categories first, under Results." input={props} />
}
