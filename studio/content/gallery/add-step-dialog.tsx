import { Card, Checkbox, Dialog, Flex, Stack, Tab, TabList, TabPanel, Text } from '@sanity/ui'
import { useId, useState } from 'react'
import { objectsIn } from '#core/content/raw.ts'
import { referenceTo } from '../references.ts'
import type { Joining } from '../screens/change-funnel.ts'
import { answersOf, type Screen, type Screens } from '../screens/screens.ts'
import { ExistingSteps } from './existing-steps.tsx'
import { NewStepDialog } from './new-step-dialog.tsx'
import { shownOnlyFor } from './new-step.ts'
import { StepGallery, type StepSchema } from './step-gallery.tsx'

interface AddStepDialogProps {
  screens: Screens
  /** The question for some of whose answers the step is. */
  definer?: Screen
  onAdd: (joining: Joining) => Promise<void>
  onClose: () => void
}

const sources = { new: 'A new step', existing: 'One that exists' }

export function AddStepDialog({ screens, definer, onAdd, onClose }: AddStepDialogProps) {
  const id = useId()
  const [source, setSource] = useState('new')
  const [schema, setSchema] = useState<StepSchema>()
  const [values, setValues] = useState<string[]>([])
  const toggle = (value: string) =>
    setValues(values.includes(value) ? values.filter((each) => each !== value) : [...values, value])

  async function add({ step, state }: Joining) {
    const reference =
      definer &&
      referenceTo(definer.documentId, definer.documentType, screens.isPublished(definer.documentId))
    const conditions = reference && [...objectsIn(step.conditions), shownOnlyFor(reference, values)]
    await onAdd({ step: { ...step, ...(conditions && { conditions }) }, state })
    onClose()
  }

  if (schema)
    return (
      <NewStepDialog
        screens={screens}
        schema={schema}
        onAdd={add}
        onBack={() => setSchema(undefined)}
        onClose={onClose}
      />
    )
  return (
    <Dialog id={id} header="Add a step" width={2} zOffset={1000} onClose={onClose} onClickOutside={onClose}>
      <Stack gap={4} padding={4}>
        {definer && (
          <Card tone="primary" border radius={2} padding={3}>
            <Stack gap={4} role="group" aria-labelledby={`${id}-who`}>
              <Text id={`${id}-who`} size={1} weight="medium">
                For visitors who answer “{definer.title}” with
              </Text>
              <Flex gap={4} wrap="wrap">
                {answersOf(definer, screens.language).map(({ value, text }) => (
                  <Flex as="label" key={value} align="center" gap={2}>
                    <Checkbox checked={values.includes(value)} onChange={() => toggle(value)} />
                    <Text size={1}>{text}</Text>
                  </Flex>
                ))}
              </Flex>
            </Stack>
          </Card>
        )}
        {(!definer || values.length > 0) && (
          <>
            <TabList gap={2}>
              {Object.entries(sources).map(([name, label]) => (
                <Tab
                  key={name}
                  id={`${id}-${name}`}
                  aria-controls={`${id}-panel`}
                  label={label}
                  selected={source === name}
                  onClick={() => setSource(name)}
                />
              ))}
            </TabList>
            <TabPanel id={`${id}-panel`} aria-labelledby={`${id}-${source}`}>
              <Stack gap={4}>
                {source === 'new' ? (
                  <StepGallery onChoose={setSchema} />
                ) : (
                  <ExistingSteps screens={screens} canShare={!definer} onAdd={add} />
                )}
              </Stack>
            </TabPanel>
          </>
        )}
      </Stack>
    </Dialog>
  )
}
