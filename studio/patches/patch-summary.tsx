import { ResetIcon } from '@sanity/icons/Reset'
import { Badge, Card, Flex, Stack, Text } from '@sanity/ui'
import type { ReactNode } from 'react'
import { useDocumentOperation } from 'sanity'
import type { Entry } from '#core/content/entry.ts'
import type { Library } from '#core/content/library.ts'
import { patchesOf } from '#core/patches/patch.ts'
import { affectsPrice } from '#core/patches/price-patches.ts'
import { hasChangedUnder } from '#core/patches/replaced.ts'
import { editSteps } from '#core/patches/step-edits.ts'
import { Note } from '../kit/note.tsx'
import { SmallButton } from '../kit/small-button.tsx'
import { useRight } from '../kit/use-member.ts'
import { isCompanion, keyOfPatch, type PatchEditing } from './patch-editing.ts'
import { StateBadge } from './patch-row.tsx'
import { nameOfPart, type Target } from './patch-targets.ts'

interface PatchSummaryProps {
  stored: Entry
  library: Library
  targets: Target[]
  editing: PatchEditing
  language: string
  isReadOnly: boolean
  onOpen(target: Target): void
}

const Line = ({ title, detail, children }: { title: string; detail: string; children: ReactNode }) => (
  <Card as="li" border radius={2} padding={3}>
    <Flex align="center" gap={2}>
      <Stack gap={2} flex={1}>
        <Text size={1} weight="medium" textOverflow="ellipsis">
          {title}
        </Text>
        <Text size={1} muted textOverflow="ellipsis">
          {detail}
        </Text>
      </Stack>
      {children}
    </Flex>
  </Card>
)

const stepStates = { add: 'Added', remove: 'Removed', move: 'Moved' }

/** Every difference between a funnel and what it inherits or shares. */
export function PatchSummary({
  stored,
  library,
  targets,
  editing,
  language,
  isReadOnly,
  onOpen,
}: PatchSummaryProps) {
  const { patch: operation } = useDocumentOperation(stored.id, 'funnel')
  const mayPrice = useRight('prices')
  const stepPatches = patchesOf(stored).filter((patch) => patch.type === 'step')
  const fieldPatches = editing.patches.filter((patch) => !isCompanion(patch))
  if (stepPatches.length + fieldPatches.length === 0)
    return <Note title="Nothing is overridden yet. Choose a screen above to change its texts or pictures." />

  return (
    <Stack as="ul" gap={2} aria-label="Changes for this funnel only">
      {stepPatches.map(({ stepId, action }) => {
        const step = library.byId(stepId)
        const restore = () => operation.execute(editSteps(stored, library, { action: 'restore', stepId }))
        return (
          <Line
            key={stepId}
            title={step ? nameOfPart(step, language) : 'A deleted step'}
            detail="The whole step"
          >
            <Badge fontSize={1} tone="primary">
              {stepStates[action]}
            </Badge>
            <SmallButton icon={ResetIcon} text="Reset" disabled={isReadOnly} onClick={restore} />
          </Line>
        )
      })}
      {fieldPatches.map((patch) => {
        const target = targets.find(({ targetId }) => targetId === patch.targetId)
        const fields =
          target?.patchables().filter(({ path }) => `${patch.path}.`.startsWith(`${path}.`)) ?? []
        const field = fields.find(({ path }) => path === patch.path)
        const part = library.byId(patch.targetId ?? '')
        const detail = field
          ? fields.map(({ label }) => label).join(' · ')
          : target
            ? patch.path
            : 'No longer in this funnel'
        const disabled = isReadOnly || (!mayPrice && affectsPrice(patch.source.fields))
        return (
          <Line
            key={keyOfPatch(patch)._key}
            title={target?.title ?? (part ? nameOfPart(part, language) : 'Deleted')}
            detail={detail}
          >
            <StateBadge
              patch={patch}
              isStale={field !== undefined && hasChangedUnder(patch, field.inherited)}
            />
            {target && field && <SmallButton text="Open" onClick={() => onOpen(target)} />}
            <SmallButton
              icon={ResetIcon}
              text="Reset"
              disabled={disabled}
              onClick={() => editing.reset(patch)}
            />
          </Line>
        )
      })}
    </Stack>
  )
}
