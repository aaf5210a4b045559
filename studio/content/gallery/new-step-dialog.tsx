import { Box, Button, Flex, TextArea, TextInput } from '@sanity/ui'
import { useEffect, useRef, useState } from 'react'
import { useResolveInitialValueForType, useSchema } from 'sanity'
import { listLimits, textLimits } from '#core/content/limits.ts'
import type { Fields } from '#core/content/raw.ts'
import { ConfirmDialog } from '../../kit/confirm-dialog.tsx'
import { Labelled } from '../../kit/labelled.tsx'
import type { Joining } from '../screens/change-funnel.ts'
import { stepIdsOf, type Screens } from '../screens/screens.ts'
import { answersIn, newStep } from './new-step.ts'
import { TypeCard, type StepSchema } from './step-gallery.tsx'

interface NewStepDialogProps {
  screens: Screens
  schema: StepSchema
  onAdd: (joining: Joining) => Promise<void>
  onBack: () => void
  onClose: () => void
}

/** Asks for the first wording, from which the step and its answers get ids that can be read. */
export function NewStepDialog({ screens, schema, onAdd, onBack, onClose }: NewStepDialogProps) {
  const type = useSchema().get(schema.name)
  const initialValueOf = useResolveInitialValueForType()
  const [heading, setHeading] = useState('')
  const [lines, setLines] = useState('')
  const first = useRef<HTMLInputElement>(null)
  useEffect(() => first.current?.focus(), [])
  const answers = schema.fields.some(({ name }) => name === 'options') ? answersIn(lines) : undefined

  async function add() {
    if (answers && answers.length > listLimits.options)
      throw new Error(
        `A step can have ${listLimits.options} answers at most, and these are ${answers.length}.`,
      )
    const initial: Fields = (type && (await initialValueOf(type, {}))) ?? {}
    const outline = { documentType: schema.name, initial, heading, answers }
    await onAdd({
      step: newStep({ ...outline, language: screens.language, taken: stepIdsOf(screens) }),
      state: 'new',
    })
  }

  return (
    <ConfirmDialog title="Add a step" confirmText="Add step" onConfirm={add} onClose={onClose}>
      <Flex align="center" gap={3}>
        <Box flex={1}>
          <TypeCard schema={schema} />
        </Box>
        <Button mode="bleed" fontSize={1} padding={2} text="Choose another" onClick={onBack} />
      </Flex>
      <Labelled label={schema.card.family === 'question' ? 'Question' : 'Heading'}>
        <TextInput
          ref={first}
          maxLength={textLimits.copy}
          value={heading}
          onChange={(event) => setHeading(event.currentTarget.value)}
        />
      </Labelled>
      {answers && (
        <Labelled
          label="Answers"
          help="One on each line. You can reword them, and add emoji and pictures, next."
        >
          <TextArea rows={5} value={lines} onChange={(event) => setLines(event.currentTarget.value)} />
        </Labelled>
      )}
    </ConfirmDialog>
  )
}
