import { stepDocumentTypes } from '../content/document-types.ts'
import type { Entry } from '../content/entry.ts'
import type { Reader } from '../content/reader.ts'
import type { AccentColor } from '../model/copy.ts'
import type { Condition, Step, Test } from '../model/quiz.ts'
import type { Translate } from '../translate.ts'
import type { PlacedStep } from './outline.ts'
import { present, unlessEmpty } from './present.ts'
import { readAccent } from './small-parts.ts'
import { stepFields } from './step-fields.ts'

export function readTest(read: Reader, test: Entry): Test {
  const range = test.object('definer_score')
  const score = present({
    min: read.number(range, 'min', { min: 0, max: 100_000 }),
    max: read.number(range, 'max', { min: 0, max: 100_000 }),
  })
  return present({
    definer_id: read.follow(test.object('definer_id'), stepDocumentTypes)?.string('stepId') ?? '',
    definer_options: unlessEmpty(test.strings('definer_options')),
    definer_score: Object.keys(score).length > 0 ? score : undefined,
  })
}

function readCondition(read: Reader, condition: Entry): Condition {
  const test = readTest(read, condition)
  const effect = read.choice(condition, 'effect', ['override', 'show', 'skip'], true) ?? 'override'
  if (effect !== 'override') return { ...test, effect }
  const changes = condition.object('overrides')
  const overrides = present({
    heading: read.optionalCopy(changes, 'heading'),
    subHeading: read.optionalCopy(changes, 'subHeading'),
    body: read.optionalCopy(changes, 'body'),
    image: read.image(changes.object('image')),
  })
  return { ...test, effect, ...(Object.keys(overrides).length > 0 && { overrides }) }
}

export function readStep(
  read: Reader,
  { entry, id, type }: PlacedStep,
  t: Translate,
  blockColor?: AccentColor,
): Step {
  const step = present({
    id,
    type,
    heading: read.copy(entry, 'heading'),
    subHeading: read.optionalCopy(entry, 'subHeading'),
    image: read.image(entry.object('image')),
    buttonText: read.optionalText(entry, 'buttonText'),
    color: readAccent(read, entry) ?? blockColor,
    conditions: unlessEmpty(
      read.list(entry, 'conditions').map((condition) => readCondition(read, condition)),
    ),
    shouldHideBack: entry.flag('shouldHideBack'),
    shouldHideMenuButtons: entry.flag('shouldHideMenuButtons'),
    isProgressHidden: entry.flag('isProgressHidden'),
    isExcludeFromProgress: entry.flag('isExcludeFromProgress'),
    ...stepFields[type](read, entry, t),
  })
  // The compiler cannot tell that the fields above were read for this very type.
  return step as Step
}
