import { manyChoiceAnswer } from '#core/steps/many-choice.ts'
import { seenAnswer } from '#core/steps/seen.ts'

export const words = (text: string) => [{ text }]

/** Yes is worth one point and no is worth none. */
export const question = (id: string, fields = {}) => ({
  id,
  type: 'select_one',
  heading: words(id),
  options: [
    { value: 'yes', text: 'Yes', grade: 1 },
    { value: 'no', text: 'No', grade: 0 },
  ],
  ...fields,
})

export const plainStep = (id: string, type = 'break', fields = {}) => ({
  id,
  type,
  heading: words(id),
  ...fields,
})
export const block = (id: string, steps, fields = {}) => ({ id, steps, additionalSteps: [], ...fields })
export const quizOf = (...steps) => ({ quiz: [block('main', steps)] })
export const when = (definer_id: string, ...definer_options: string[]) => ({ definer_id, definer_options })

/** From `{ age: 'yes', goals: ['a', 'b'], pause: 'seen' }`. */
export const answersOf = (values: Record<string, string | string[]>) =>
  Object.fromEntries(
    Object.entries(values).map(([id, value]) => [
      id,
      Array.isArray(value)
        ? manyChoiceAnswer({ id, options: value.map((each) => ({ value: each, text: each })) }, value)
        : { ...seenAnswer(id), value, text: value },
    ]),
  )
