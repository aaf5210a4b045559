import { TrashIcon } from '@sanity/icons/Trash'
import { Badge, Box, Card, Flex, Stack, Text } from '@sanity/ui'
import { FormInput, unset, type ArrayOfObjectsInputProps } from 'sanity'
import type { ListedExperiment } from '#core/api/experiment-routes.ts'
import type { Entry } from '#core/content/entry.ts'
import { armTitle, funnelIdIn, kindOf, patchesOfArm, statusOf } from '#core/experiments/documents.ts'
import type { ExperimentKind } from '#core/experiments/model.ts'
import { armAddress, type PreviewAddress } from '#core/preview/address.ts'
import { Labelled } from '../kit/labelled.tsx'
import { SmallButton } from '../kit/small-button.tsx'
import { PreviewButton } from '../preview/preview-button.tsx'
import { AdoptButton } from './adopt-button.tsx'
import { LockedIf } from './locked-if.tsx'

interface ArmCardProps {
  form: ArrayOfObjectsInputProps
  arm: Entry
  index: number
  /** Up to 1. */
  share: number
  listed: ListedExperiment | undefined
  isReadOnly: boolean
  onAdopted: () => void
}

const fieldsByKind: Record<ExperimentKind, string[]> = {
  copy: ['patches'],
  steps: ['patches'],
  paywall: ['paywall', 'discountPage', 'checkoutOpensOn'],
  prices: ['tariffSets'],
  funnel: ['funnel'],
}

const percent = new Intl.NumberFormat('en', { style: 'percent', maximumFractionDigits: 1 })

/** Opens at the first screen that any arm changes, so that the arms can be compared there. */
function previewOf(arm: Entry): PreviewAddress {
  const experiment = arm.document
  const address = { arm: armAddress(experiment.id, arm.string('_key') ?? '') }
  if (['paywall', 'prices'].includes(kindOf(experiment))) return { ...address, screen: 'paywall' }
  const [first] = [arm, ...experiment.list('arms')].flatMap(patchesOfArm)
  return { ...address, document: first?.type === 'step' ? first.stepId : first?.targetId }
}

export function ArmCard({ form, arm, index, share, listed, isReadOnly, onAdopted }: ArmCardProps) {
  const experiment = arm.document
  const _key = arm.string('_key') ?? ''
  const title = armTitle(arm, index)
  const hasFunnel = funnelIdIn(experiment.fields) !== undefined
  const canRemove = statusOf(experiment) === 'draft' && index > 0 && experiment.list('arms').length > 2
  return (
    <Card role="group" aria-label={title} border radius={3} padding={3}>
      <Stack gap={4}>
        <Flex align="center" gap={2} wrap="wrap">
          <Badge fontSize={1} padding={2} tone={index === 0 ? 'default' : 'primary'}>
            {_key.toUpperCase().slice(0, 3)}
          </Badge>
          <Text size={1} weight="medium">
            {percent.format(share)} of visitors
          </Text>
          {experiment.string('winner') === _key && (
            <Badge fontSize={1} tone="positive">
              Adopted
            </Badge>
          )}
          <Box flex={1} />
          {hasFunnel && (
            <PreviewButton
              document={{ id: experiment.id, type: 'experiment' }}
              address={previewOf(arm)}
              isCompact
            />
          )}
          {listed && <AdoptButton experiment={listed} arm={_key} onDone={onAdopted} />}
          {canRemove && (
            <SmallButton
              mode="bleed"
              icon={TrashIcon}
              aria-label={`Remove ${title}`}
              disabled={isReadOnly}
              onClick={() => form.onChange(unset([{ _key }]))}
            />
          )}
        </Flex>
        <LockedIf isLocked={isReadOnly}>
          <Stack gap={4}>
            <Flex gap={3}>
              <Box flex={3}>
                <Labelled label="Name">
                  <FormInput {...form} relativePath={[{ _key }, 'title']} />
                </Labelled>
              </Box>
              <Box flex={1} style={{ minWidth: 80 }}>
                <Labelled label="Weight">
                  <FormInput {...form} relativePath={[{ _key }, 'weight']} />
                </Labelled>
              </Box>
            </Flex>
            {index === 0 || !hasFunnel ? (
              <Text size={1} muted>
                {index === 0
                  ? 'The funnel as it is. The other arms are compared with it.'
                  : 'Choose the funnel first.'}
              </Text>
            ) : (
              fieldsByKind[kindOf(experiment)].map((field) => (
                <FormInput
                  key={field}
                  {...form}
                  relativePath={[{ _key }, field]}
                  includeField={field !== 'patches'}
                />
              ))
            )}
          </Stack>
        </LockedIf>
      </Stack>
    </Card>
  )
}
