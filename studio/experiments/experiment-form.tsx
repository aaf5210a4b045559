import { Stack } from '@sanity/ui'
import {
  isArrayOfObjectsInputProps,
  isArrayOfPrimitivesInputProps,
  useFormValue,
  type InputProps,
} from 'sanity'
import { ArmChanges } from './arm-changes.tsx'
import { ArmsInput } from './arms-input.tsx'
import { CountriesInput, SourcesInput } from './audience-inputs.tsx'
import { ExperimentStatus } from './experiment-status.tsx'

function InExperiment(props: InputProps) {
  if (useFormValue(['_type']) !== 'experiment') return props.renderDefault(props)
  if (isArrayOfObjectsInputProps(props))
    return props.id === 'arms' ? <ArmsInput {...props} /> : <ArmChanges {...props} />
  if (!isArrayOfPrimitivesInputProps(props)) return props.renderDefault(props)
  return props.id === 'countries' ? <CountriesInput {...props} /> : <SourcesInput {...props} />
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
  const isOurs = ['arms', 'countries', 'sources'].includes(id) || (path.length === 3 && path[2] === 'patches')
  return isOurs ? <InExperiment {...props} /> : props.renderDefault(props)
}
