import { AddIcon } from '@sanity/icons/Add'
import { ResetIcon } from '@sanity/icons/Reset'
import { Badge, Box, Card, Flex, Select, Stack, Text } from '@sanity/ui'
import { useState } from 'react'
import { insert, setIfMissing, unset } from 'sanity'
import { stepTypeOf } from '#core/content/document-types.ts'
import { Library } from '#core/content/library.ts'
import { objectsIn } from '#core/content/raw.ts'
import { stepIdsIn } from '#core/patches/apply-step.ts'
import { keyOf } from '#core/patches/field-path.ts'
import { patchesOf, type StepChange } from '#core/patches/patch.ts'
import { storedStepChange } from '#core/patches/step-edits.ts'
import { partsOf } from '#core/patches/usage.ts'
import { withDrafts } from '#core/publishing/drafts.ts'
import { Labelled } from '../kit/labelled.tsx'
import { SmallButton } from '../kit/small-button.tsx'
import { useFunnelDocuments } from '../kit/use-funnel-documents.ts'
import { nameOfPart } from '../patches/patch-targets.ts'
import { defaultLanguageOf } from '../patches/use-funnel.ts'
import type { ArmChangesProps } from './arm-copy.tsx'
import { PlaceStepDialog } from './place-step-dialog.tsx'

const states = { add: 'Added', remove: 'Left out', move: 'Moved' }

/** The steps that an arm leaves out, adds or moves. */
export function ArmSteps({ form, arm, funnel: { resolved } }: ArmChangesProps) {
  const [isPlacing, setIsPlacing] = useState(false)
  // An added step is one of the experiment's documents, and not of the funnel's.
  const added = new Library(withDrafts(useFunnelDocuments(arm.document.id) ?? []))
  const language = defaultLanguageOf(resolved)
  const titleOf = (id: string) => {
    const step = resolved.library.byId(id) ?? added.byId(id)
    return step ? nameOfPart(step, language).slice(0, 80) : 'A deleted step'
  }
  const patches = patchesOf(arm).filter((patch) => patch.type === 'step')
  const blocks = objectsIn(resolved.funnel.fields.blocks)
  const isLeftOut = (id: string) => patches.some(({ stepId, action }) => stepId === id && action === 'remove')
  const choicesOf = (ids: string[]) =>
    ids.filter((id) => !isLeftOut(id)).map((id) => ({ id, title: titleOf(id) }))
  const inOrder = blocks.flatMap(stepIdsIn)
  const removable = partsOf(resolved).flatMap(({ id, type }) =>
    stepTypeOf(type) && type !== 'step_email' ? id : [],
  )

  const without = (id: string) =>
    patches
      .filter(({ stepId }) => stepId === id)
      .map(({ source }) => unset([{ _key: source.string('_key') ?? '' }]))
  const change = (made: StepChange) =>
    form.onChange([
      setIfMissing([]),
      ...without(made.stepId),
      insert([storedStepChange(made)], 'after', [-1]),
    ])

  function place(stepId: string, afterId: string | undefined) {
    const block = blocks.find((each) => stepIdsIn(each).includes(afterId ?? '')) ?? blocks[0]
    change({ action: inOrder.includes(stepId) ? 'move' : 'add', stepId, afterId, blockKey: keyOf(block) })
  }

  return (
    <Stack gap={3}>
      {patches.length > 0 && (
        <Stack as="ul" gap={2} aria-label="Changes to the steps">
          {patches.map(({ stepId, action, afterId }) => (
            <Card key={stepId} as="li" border radius={2} padding={3}>
              <Flex align="center" gap={2}>
                <Stack gap={2} flex={1}>
                  <Text size={1} weight="medium" textOverflow="ellipsis">
                    {titleOf(stepId)}
                  </Text>
                  {action !== 'remove' && (
                    <Text size={1} muted textOverflow="ellipsis">
                      {afterId ? `After “${titleOf(afterId)}”` : 'As the first step'}
                    </Text>
                  )}
                </Stack>
                <Badge fontSize={1} tone="primary">
                  {states[action]}
                </Badge>
                <SmallButton icon={ResetIcon} text="Reset" onClick={() => form.onChange(without(stepId))} />
              </Flex>
            </Card>
          ))}
        </Stack>
      )}
      <Flex gap={3} align="flex-end" wrap="wrap">
        <Box flex={1} style={{ minWidth: 180 }}>
          <Labelled label="Leave out a step">
            <Select
              value=""
              onChange={({ currentTarget }) => change({ action: 'remove', stepId: currentTarget.value })}
            >
              <option value="">Choose a step…</option>
              {choicesOf(removable).map(({ id, title }) => (
                <option key={id} value={id}>
                  {title}
                </option>
              ))}
            </Select>
          </Labelled>
        </Box>
        <SmallButton
          icon={AddIcon}
          padding={3}
          text="Add or move a step"
          onClick={() => setIsPlacing(true)}
        />
      </Flex>
      {isPlacing && (
        <PlaceStepDialog steps={choicesOf(inOrder)} onPlace={place} onClose={() => setIsPlacing(false)} />
      )}
    </Stack>
  )
}
