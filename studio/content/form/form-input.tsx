import { isArrayOfObjectsInputProps, useFormValue, type InputProps } from 'sanity'
import { stepTypeOf } from '#core/content/document-types.ts'
import { FormWithStatus } from '../publish-status.tsx'
import { EarlierStepPicker } from './earlier-step-picker.tsx'
import { CopyWithAnswers, LineWithAnswers } from './insert-answer.tsx'
import { ScoreCategoryInput } from './score-category-input.tsx'
import { TranslatedInput } from './translated-input.tsx'

/** Only what a visitor reads after answering can hold an answer. */
function RichText(props: InputProps) {
  const type = String(useFormValue(['_type']))
  const isAfterAnswers =
    stepTypeOf(type) || type === 'paywall' || type === 'offer' || props.path[0] === 'checkout'
  return isAfterAnswers ? <CopyWithAnswers {...props} /> : props.renderDefault(props)
}

/** Chooses the inputs that need more of the Studio than a schema may import, such as the funnel around a step. */
export function FormInput(props: InputProps) {
  const { name } = props.schemaType
  const fields = props.path.filter((segment) => typeof segment === 'string').join('.')
  if (isArrayOfObjectsInputProps(props) && name.startsWith('internationalizedArray'))
    return <TranslatedInput {...props} />
  if (name === 'copy' || name === 'longText') return <RichText {...props} />
  if (fields.endsWith('facts.text.value')) return <LineWithAnswers {...props} />
  if (fields.endsWith('.definer_id')) return <EarlierStepPicker {...props} />
  if (fields === 'answerKey' || fields === 'scales.key') return <ScoreCategoryInput {...props} />
  return <FormWithStatus {...props} />
}
