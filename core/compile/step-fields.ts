import type { Entry } from '../content/entry.ts'
import type { Reader } from '../content/reader.ts'
import type { Level, Option, Scale, StepOf, StepType } from '../model/quiz.ts'
import type { Translate } from '../translate.ts'
import { present } from './present.ts'
import { readAccent, readClaims, readEmoji, readFacts, readItems, readReviews } from './small-parts.ts'

type OwnFields<Type extends StepType> = Omit<StepOf<Type>, 'id' | 'type' | 'heading'>
type ReadFields<Type extends StepType> = (read: Reader, step: Entry, t: Translate) => OwnFields<Type>

const choice = (read: Reader, step: Entry, hasPictures = false) => ({
  options: read.list(step, 'options', 2).map((option): Option =>
    present({
      value: option.string('value') ?? '',
      text: read.text(option, 'text'),
      textSecondary: read.optionalText(option, 'textSecondary'),
      emoji: readEmoji(read, option),
      image: read.image(option.object('image'), { isRequired: hasPictures, isLabelled: true }),
      grade: read.number(option, 'grade', { min: 0, max: 1000 }),
      isExclusive: option.flag('isExclusive'),
    }),
  ),
  answerKey: step.string('answerKey'),
  profileField: read.choice(step, 'profileField', ['age', 'gender', 'improvementAreas', 'dailyGoal']),
})

const statement = (read: Reader, step: Entry, t: Translate, isScored = false) => ({
  options: (['yes', 'no'] as const).map((value): Option => ({
    value,
    text: read.optionalText(step, `${value}Text`) ?? t(`answers.${value}`),
    ...(isScored && { grade: value === 'yes' ? 1 : 0 }),
  })),
  answerKey: step.string('answerKey'),
  variant: read.choice(step, 'variant', ['primary', 'secondary']),
})

const seconds = (read: Reader, entry: Entry) =>
  read.number(entry, 'seconds', { min: 0.5, max: 60, isDecimal: true }) ?? 3

const stages = (read: Reader, step: Entry) =>
  read
    .list(step, 'stages', 1)
    .map((stage) => ({ label: read.text(stage, 'label'), seconds: seconds(read, stage) }))

const scales = (read: Reader, step: Entry, min: number): Scale[] =>
  read
    .list(step, 'scales', min)
    .map((scale) => ({ key: scale.string('key') ?? '', label: read.text(scale, 'label') }))

const levels = (read: Reader, step: Entry): Level[] =>
  read
    .list(step, 'levels', 1)
    .map((level) => ({
      from: read.number(level, 'from', { min: 0, max: 100, isRequired: true }) ?? 0,
      label: read.text(level, 'label'),
      text: read.copy(level, 'body'),
      color: readAccent(read, level) ?? 'accentBlue',
    }))
    .sort((a, b) => a.from - b.from)

/** What each type of step has besides the fields that all share. */
export const stepFields: { [Type in StepType]: ReadFields<Type> } = {
  select_one: (read, step) => choice(read, step),
  select_one_image: (read, step) => choice(read, step, true),
  select_many: (read, step) => ({ ...choice(read, step), isRequired: step.flag('isRequired') }),
  select_many_with_images: (read, step) => ({
    ...choice(read, step, true),
    isRequired: step.flag('isRequired'),
  }),
  yes_no: (read, step, t) => statement(read, step, t),
  yes_no_score: (read, step, t) => statement(read, step, t, true),
  break: (read, step) => ({ body: read.optionalCopy(step, 'body') }),
  break_text: (read, step) => ({ body: read.copy(step, 'body'), source: read.optionalText(step, 'source') }),
  break_text_list: (read, step) => ({ items: readItems(read, step, 1) }),
  break_loader: (read, step) => ({ body: read.optionalCopy(step, 'body'), seconds: seconds(read, step) }),
  processing: (read, step) => ({ stages: stages(read, step) }),
  processing_with_feedbacks: (read, step) => ({
    stages: stages(read, step),
    reviews: readReviews(read, step),
  }),
  processing_with_circle_and_reviews: (read, step) => ({
    stages: stages(read, step),
    reviews: readReviews(read, step),
    claims: readClaims(read, step),
  }),
  name: (read, step) => ({
    placeholder: read.optionalText(step, 'placeholder'),
    isRequired: step.flag('isRequired'),
  }),
  email: (read, step) => ({
    placeholder: read.optionalText(step, 'placeholder'),
    autocomplete: read.choice(step, 'autocomplete', ['email', 'off']) ?? 'email',
    privacyNote: read.optionalCopy(step, 'privacyNote'),
    consentText: read.optionalCopy(step, 'consentText'),
    marketingText: read.optionalCopy(step, 'marketingText'),
  }),
  dashboard_static: (read, step) => ({
    scoreLabel: read.text(step, 'scoreLabel'),
    ...(step.flag('isTeaser')
      ? { scales: [], levels: [], locked: readItems(read, step, 1) }
      : { scales: scales(read, step, 1), levels: levels(read, step) }),
    facts: readFacts(read, step),
    disclaimer: read.copy(step, 'disclaimer'),
  }),
  dashboard: (read, step) => ({
    chartTitle: read.text(step, 'chartTitle'),
    milestones: read.list(step, 'milestones', 2).map((milestone) => read.text(milestone, 'label')),
    defaultMinutes: read.number(step, 'defaultMinutes', { min: 1, max: 1000 }) ?? 10,
    focusTitle: read.optionalText(step, 'focusTitle'),
    scales: scales(read, step, 0),
    facts: readFacts(read, step),
    disclaimer: read.optionalCopy(step, 'disclaimer'),
  }),
}
