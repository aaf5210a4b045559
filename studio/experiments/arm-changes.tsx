import { isKeySegment, type ArrayOfObjectsInputProps } from 'sanity'
import { kindOf } from '#core/experiments/documents.ts'
import { Waiting } from '../kit/loaded.tsx'
import { useFunnel } from '../patches/use-funnel.ts'
import { ArmCopy } from './arm-copy.tsx'
import { ArmSteps } from './arm-steps.tsx'
import { useExperiment } from './use-experiment.ts'

/** An arm's `patches`, shown against the funnel that they change. */
export function ArmChanges(form: ArrayOfObjectsInputProps) {
  const { experiment, funnelId } = useExperiment()
  const funnel = useFunnel(funnelId)
  const segment = form.path[1]
  const arm = experiment
    .list('arms')
    .find((each) => segment && isKeySegment(segment) && each.string('_key') === segment._key)
  if (!funnel || !arm) return <Waiting />
  const Changes = kindOf(experiment) === 'steps' ? ArmSteps : ArmCopy
  return <Changes form={form} arm={arm} funnel={funnel} />
}
