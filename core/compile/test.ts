import type { Entry } from '../content/entry.ts'
import { isSafeId } from '../content/ids.ts'
import type { Reader } from '../content/reader.ts'
import {
  testDefinitionTypes,
  testTypes,
  type Band,
  type Category,
  type CategoryTexts,
  type ScoringPart,
  type TestOutline,
  type TestType,
} from '../model/test.ts'
import type { Translate } from '../translate.ts'
import type { PlacedTest } from './outline.ts'
import { present } from './present.ts'
import { readAccent, readEmoji } from './small-parts.ts'

const scoreRange = { min: 0, max: 100_000, isRequired: true }

const idOf = (read: Reader, entry: Entry) =>
  read.string(entry, 'id', isSafeId, 'one word of letters, digits, hyphens and underscores', true) ?? ''

function typeOf(read: Reader, test: Entry): TestType {
  const written = read.choice(test, 'type', Object.values(testDefinitionTypes), true)
  return testTypes.find((type) => testDefinitionTypes[type] === written) ?? 'iq'
}

const readCategory = (read: Reader, category: Entry): Category =>
  present({
    id: idOf(read, category),
    name: read.text(category, 'name'),
    tagline: read.text(category, 'tagline'),
    emoji: readEmoji(read, category),
    image: read.image(category.object('image'), { isLabelled: true }),
    color: readAccent(read, category),
  })

export function readTestOutline(read: Reader, { entry, block, steps }: PlacedTest): TestOutline {
  const type = typeOf(read, entry)
  return present({
    id: idOf(read, entry),
    type,
    name: read.text(entry, 'name'),
    description: read.optionalText(entry, 'description', { kind: 'text' }),
    blockId: block.string('blockId') ?? '',
    stepIds: steps.map((step) => step.string('id') ?? ''),
    categories:
      type === 'iq' ? [] : read.list(entry, 'categories', 2).map((each) => readCategory(read, each)),
  })
}

const readBand = (read: Reader, band: Entry): Band => ({
  id: idOf(read, band),
  min: read.number(band, 'min', scoreRange) ?? 0,
  max: read.number(band, 'max', scoreRange) ?? 0,
  label: read.text(band, 'label'),
  recommendation: read.text(band, 'recommendation', { kind: 'text' }),
})

function readTexts(read: Reader, category: Entry): CategoryTexts {
  const text = (field: string) => read.text(category, field, { kind: 'text' })
  const points = (field: string) =>
    text(field)
      .split('\n')
      .flatMap((line) => line.replace(/^\s*[-*•]\s/, '').trim() || [])
  return {
    id: category.string('id') ?? '',
    description: text('description'),
    strengths: points('strengths'),
    blindSpots: points('blindSpots'),
    whatToTry: points('whatToTry'),
  }
}

/** With no table, the score is the number of right answers. */
function readTable(read: Reader, { entry, steps }: PlacedTest): number[] {
  const written: unknown = entry.fields.results ?? []
  const isScore = (value: unknown): value is number =>
    typeof value === 'number' && Number.isInteger(value) && value >= scoreRange.min && value <= scoreRange.max
  if (Array.isArray(written) && written.every(isScore)) {
    return written.length > 0 ? written : Array.from({ length: steps.length + 1 }, (_, count) => count)
  }
  return read.refuse(entry, 'results', `whole numbers from ${scoreRange.min} to ${scoreRange.max}`) ?? []
}

/** The fields of the other kind of test are hidden in the Studio, so whatever is left in them is not read. */
export function readScoring(read: Reader, test: PlacedTest, t: Translate): ScoringPart {
  const { entry, steps } = test
  const basics = { documentId: entry.id, disclaimer: read.text(entry, 'disclaimer', { kind: 'text' }) }
  if (typeOf(read, entry) !== 'iq') {
    const categories = read.list(entry, 'categories').map((category) => readTexts(read, category))
    return {
      ...basics,
      correctAnswers: {},
      results: [],
      classification: [],
      scoreLabel: '',
      isIqScale: false,
      categories,
    }
  }
  return {
    ...basics,
    correctAnswers: Object.fromEntries(
      steps.map((step) => [step.string('id') ?? '', step.string('correct_answer_id') ?? '']),
    ),
    results: readTable(read, test),
    classification: read.list(entry, 'classification', 1).map((band) => readBand(read, band)),
    scoreLabel: read.optionalText(entry, 'scoreLabel') ?? t('test.score'),
    isIqScale: entry.flag('isIqScale') ?? false,
    categories: [],
  }
}
