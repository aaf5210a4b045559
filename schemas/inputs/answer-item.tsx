import { Flex, Text, TextInput } from '@sanity/ui'
import { set, type ObjectItemProps } from 'sanity'
import { styled } from 'styled-components'
import { itemWithId } from './item-with-id.tsx'
import { useShownLanguages } from './shown-languages.ts'

interface Answer {
  text?: { _key: string; language?: string; value?: string }[]
  emoji?: string
  grade?: number
  image?: { asset?: unknown }
}

const Row = itemWithId('value', 'answer')

// Sanity's row is one button, which cannot hold an input. So the input lies over it, after the drag handle.
const Layers = styled.div`
  position: relative;
  > [data-wording] {
    position: absolute;
    inset: 0 11.5rem 0 2.6rem;
    display: grid;
    align-items: center;
    pointer-events: none;
    > * {
      pointer-events: auto;
    }
  }
`

function Details({ answer: { emoji, grade, image } }: { answer: Answer }) {
  const marks = [emoji, image?.asset !== undefined && 'picture', grade !== undefined && `${grade} pt`]
  return (
    <Flex justify="flex-end" align="center" paddingX={2} style={{ height: 39 }}>
      <Text muted size={1}>
        {[...marks.filter(Boolean).slice(-1), 'More'].join(' · ')}
      </Text>
    </Flex>
  )
}

/** An answer whose wording is edited in the list. Its id is another field, so rewording never touches it. */
export function AnswerItem(props: ObjectItemProps) {
  const shown = useShownLanguages()
  const answer = props.value as Answer
  const texts = Array.isArray(answer.text) ? answer.text : []
  const text =
    shown.map((wanted) => texts.find(({ language }) => language === wanted)).find(Boolean) ?? texts[0]
  if (!text) return <Row {...props} />
  return (
    <Layers>
      <Row
        {...props}
        inputProps={{ ...props.inputProps, renderPreview: () => <Details answer={answer} /> }}
      />
      <div data-wording="">
        <TextInput
          aria-label={`Answer ${props.index + 1}`}
          lang={text.language}
          fontSize={1}
          value={text.value ?? ''}
          readOnly={props.readOnly}
          onChange={({ currentTarget }) =>
            props.inputProps.onChange(set(currentTarget.value, ['text', { _key: text._key }, 'value']))
          }
        />
      </div>
    </Layers>
  )
}
