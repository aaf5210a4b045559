import { Select } from '@sanity/ui'
import { PatchEvent, set, setIfMissing, unset, type InputProps, type Reference } from 'sanity'
import { useDocumentPane } from 'sanity/structure'
import { definerTypes } from '#schemas/objects/condition.ts'
import { referenceTo } from '../references.ts'
import { useEarlierSteps } from './use-earlier-steps.ts'

/** Offers this funnel's earlier questions, where Sanity's own input would search every step there is. */
export function EarlierStepPicker(props: InputProps) {
  const { id, path, readOnly } = props
  const { onChange } = useDocumentPane()
  const place = useEarlierSteps(path)
  if (!place) return props.renderDefault(props)
  const questions = place.earlier.filter(({ documentType }) => definerTypes.includes(documentType))
  const chosenId = (props.value as Reference | undefined)?._ref ?? ''
  const isLost = chosenId !== '' && !questions.some(({ documentId }) => documentId === chosenId)

  function choose(chosen: string) {
    const step = questions.find(({ documentId }) => documentId === chosen)
    if (!step) return
    const reference = referenceTo(chosen, step.documentType, place?.screens.isPublished(chosen) ?? false)
    const holder = path.slice(0, -1)
    // The ticked answers were the former question's.
    onChange(
      PatchEvent.from([
        setIfMissing({}, holder),
        set(reference, path),
        unset([...holder, 'definer_options']),
      ]),
    )
  }

  return (
    <Select
      id={id}
      aria-label="Earlier step"
      value={chosenId}
      disabled={readOnly}
      onChange={(event) => choose(event.currentTarget.value)}
    >
      {chosenId === '' && (
        <option value="">{questions.length > 0 ? 'Choose…' : 'No question comes before this step'}</option>
      )}
      {isLost && <option value={chosenId}>A step that does not come earlier in this funnel</option>}
      {questions.map(({ documentId, title }) => (
        <option key={documentId} value={documentId}>
          {title}
        </option>
      ))}
    </Select>
  )
}
