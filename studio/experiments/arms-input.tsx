import { AddIcon } from '@sanity/icons/Add'
import { Flex, Stack } from '@sanity/ui'
import { insert, set, setIfMissing, type ArrayOfObjectsInputProps } from 'sanity'
import { armLetter, statusOf } from '#core/experiments/documents.ts'
import { experimentLimits } from '#core/experiments/model.ts'
import { SmallButton } from '../kit/small-button.tsx'
import { useApi } from '../kit/use-api.ts'
import { ArmCard } from './arm-card.tsx'
import { useExperiment } from './use-experiment.ts'

/** Every arm, open, with its share of the visitors. */
export function ArmsInput(form: ArrayOfObjectsInputProps) {
  const { experiment, isLocked } = useExperiment()
  const status = statusOf(experiment)
  const arms = experiment.list('arms')
  const keys = arms.map((arm) => arm.string('_key') ?? '')
  const weights = arms.map((arm) => arm.number('weight') ?? 0)
  const total = weights.reduce((sum, weight) => sum + weight, 0)
  const { data, reload } = useApi(
    'GET /admin/experiments',
    status === 'running' || status === 'stopped' ? {} : null,
  )
  const listed = data?.find(({ id }) => id === experiment.id)
  const isReadOnly = Boolean(form.readOnly) || isLocked || status === 'adopted'

  const evenly = (among: string[]) =>
    among.map((_key) => set(Math.floor(100 / among.length), [{ _key }, 'weight']))
  function add() {
    const letters = Array.from({ length: experimentLimits.arms }, (_, index) => armLetter(index))
    const letter = letters.find((each) => !keys.includes(each.toLowerCase())) ?? ''
    const _key = letter.toLowerCase()
    const arm = { _type: 'experimentArm', _key, title: `Arm ${letter}` }
    form.onChange([setIfMissing([]), insert([arm], 'after', [-1]), ...evenly([...keys, _key])])
  }

  return (
    <Stack gap={3}>
      {arms.map((arm, index) => (
        <ArmCard
          key={keys[index]}
          {...{ form, arm, index, listed, isReadOnly }}
          share={total > 0 ? (weights[index] ?? 0) / total : 0}
          onAdopted={reload}
        />
      ))}
      <Flex gap={2}>
        {status === 'draft' && (
          <SmallButton
            icon={AddIcon}
            text="Add an arm"
            disabled={isReadOnly || arms.length >= experimentLimits.arms}
            onClick={add}
          />
        )}
        {new Set(weights).size > 1 && (
          <SmallButton
            mode="bleed"
            text="Split evenly"
            disabled={isReadOnly}
            onClick={() => form.onChange(evenly(keys))}
          />
        )}
      </Flex>
    </Stack>
  )
}
