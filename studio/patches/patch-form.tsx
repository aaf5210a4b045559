import { Stack } from '@sanity/ui'
import { isArrayOfObjectsInputProps, pathToString, type FieldProps, type InputProps } from 'sanity'
import { useDocumentPane } from 'sanity/structure'
import { funnelPartTypes } from '#core/patches/apply-field.ts'
import { InheritedField, inheritedPaths } from './inherited-field.tsx'
import { PatchesInput } from './patches-input.tsx'
import { SharedNote } from './shared-note.tsx'
import { VariantsInput } from './variants-input.tsx'

function PartForm(props: InputProps) {
  const { documentId, documentType } = useDocumentPane()
  return (
    <Stack gap={3}>
      <SharedNote id={documentId} type={documentType} />
      {props.renderDefault(props)}
    </Stack>
  )
}

export function PatchingInput(props: InputProps) {
  if (props.id === 'root' && funnelPartTypes.includes(props.schemaType.name)) return <PartForm {...props} />
  if (props.id === 'patches' && isArrayOfObjectsInputProps(props)) return <PatchesInput {...props} />
  if (props.id === 'landingVariants' && isArrayOfObjectsInputProps(props)) return <VariantsInput {...props} />
  return props.renderDefault(props)
}

export function PatchingField(props: FieldProps) {
  const path = props.path.length <= 2 ? pathToString(props.path) : ''
  return inheritedPaths.has(path) ? <InheritedField field={props} path={path} /> : props.renderDefault(props)
}
