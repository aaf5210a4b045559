import { Stack } from '@sanity/ui'
import {
  isArrayOfObjectsInputProps,
  isArrayOfPrimitivesInputProps,
  isStringInputProps,
  useFormValue,
  type InputProps,
  type StringInputProps,
} from 'sanity'
import { changesPrices } from '#core/experiments/documents.ts'
import { useRight } from '../kit/use-member.ts'
import { ArmChanges } from './arm-changes.tsx'
import { ArmsInput } from './arms-input.tsx'
import { CountriesInput, SourcesInput } from './audience-inputs.tsx'
import { ExperimentStatus } from './experiment-status.tsx'
import { LockedIf } from './locked-if.tsx'
import { useExperiment } from './use-experiment.ts'

/** In a test of prices, these decide who is offered which. */
const guardedFields = ['funnel', 'kind', 'coverage', 'countries', 'languages', 'sources', 'experimentId']

/** Offers no kind that the store would refuse from this person. */
function KindInput(props: StringInputProps) {
  const mayPrice = useRight('prices')
  const { options } = props.schemaType
  const list = options?.list?.filter((choice) => {
    const kind = typeof choice === 'string' ? choice : choice.value
    return mayPrice || kind === props.value || !changesPrices({ kind })
  })
  return props.renderDefault({ ...props, schemaType: { ...props.schemaType, options: { ...options, list } } })
}

function GuardedInput(props: InputProps) {
  const { isLocked } = useExperiment()
  function input() {
    if (props.id === 'kind' && isStringInputProps(props)) return <KindInput {...props} />
    if (props.id === 'countries' && isArrayOfPrimitivesInputProps(props)) return <CountriesInput {...props} />
    if (props.id === 'sources' && isArrayOfPrimitivesInputProps(props)) return <SourcesInput {...props} />
    return props.renderDefault(props)
  }
  return <LockedIf isLocked={isLocked}>{input()}</LockedIf>
}

function InExperiment(props: InputProps) {
  if (useFormValue(['_type']) !== 'experiment') return props.renderDefault(props)
  if (guardedFields.includes(props.id) || !isArrayOfObjectsInputProps(props))
    return <GuardedInput {...props} />
  return props.id === 'arms' ? <ArmsInput {...props} /> : <ArmChanges {...props} />
}

export function ExperimentInput(props: InputProps) {
  const { id, path, schemaType } = props
  if (id === 'root' && schemaType.name === 'experiment')
    return (
      <Stack gap={4}>
        <ExperimentStatus />
        {props.renderDefault(props)}
      </Stack>
    )
  const isOurs = id === 'arms' || guardedFields.includes(id) || (path.length === 3 && path[2] === 'patches')
  return isOurs ? <InExperiment {...props} /> : props.renderDefault(props)
}
