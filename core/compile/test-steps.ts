import { hasAsset } from '../content/assets.ts'
import type { Entry } from '../content/entry.ts'
import type { Reader } from '../content/reader.ts'
import type { AccentColor } from '../model/copy.ts'
import type { Option, Step, StepType } from '../model/quiz.ts'
import { optionLetter } from '../scoring/option-letter.ts'
import type { Translate } from '../translate.ts'
import { present } from './present.ts'
import { readAccent } from './small-parts.ts'

export const isStatement = (step: Entry): boolean => step.type === 'testStatement'

const hasPictures = (question: Entry) =>
  question.list('options').some((option) => hasAsset(option.object('image')))

export function testStepType(step: Entry): StepType {
  if (isStatement(step)) return 'yes_no_score'
  return hasPictures(step) ? 'select_one_image' : 'select_one'
}

function readOptions(read: Reader, question: Entry): Option[] {
  const isRequired = hasPictures(question)
  return read.list(question, 'options', 2).map((option, index) => {
    const text = read.optionalText(option, 'text', { isRequired: !isRequired })
    return present({
      value: option.string('id') ?? '',
      text: text ?? optionLetter(index),
      image: read.image(option.object('image'), { isRequired, isLabelled: text !== undefined }),
    })
  })
}

/** The public side of a test's step. `correct_answer_id` is never read here. */
export function readTestStep(read: Reader, step: Entry, t: Translate, blockColor?: AccentColor): Step {
  const test = step.document
  const instruction = read.optionalCopy(test, 'instruction')
  const basics = { id: step.string('id') ?? '', color: readAccent(read, test) ?? blockColor }
  if (isStatement(step)) {
    return present({
      ...basics,
      type: 'yes_no_score',
      heading: read.copy(step, 'heading'),
      subHeading: instruction,
      options: [
        { value: 'yes', text: t('answers.yes'), grade: 1 },
        { value: 'no', text: t('answers.no'), grade: 0 },
      ],
      answerKey: step.string('answerKey'),
      variant: 'secondary',
    })
  }
  return present({
    ...basics,
    type: hasPictures(step) ? 'select_one_image' : 'select_one',
    heading: read.optionalCopy(step, 'heading', !instruction) ?? instruction ?? [],
    image: read.image(step.object('heading_image')),
    options: readOptions(read, step),
    isLettered: true,
  })
}
