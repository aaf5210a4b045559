import type { PlacedTest } from '../compile/outline.ts'
import { isStatement } from '../compile/test-steps.ts'
import type { Entry } from '../content/entry.ts'
import { idAdvice, isSafeOptionValue } from '../content/ids.ts'
import { mostAnswersToAQuestion } from '../content/limits.ts'
import { quoted } from '../content/names.ts'
import type { ScoringPart } from '../model/test.ts'
import { bandFor } from '../scoring/score.ts'
import { error, repeats, warning, type Check, type Finding, type FunnelSubject } from './check.ts'

function* repeatedIds(items: Entry[]): Iterable<Finding> {
  for (const [item] of repeats(items, (each) => each.string('id'))) {
    yield error(item, 'id', `${item.name} has the same id as an earlier one.`)
  }
}

function* questionFindings(question: Entry): Iterable<Finding> {
  const options = question.list('options')
  if (options.length > mostAnswersToAQuestion) {
    const size = `${options.length} answers, and the limit is ${mostAnswersToAQuestion}`
    yield error(question, 'options', `${question.name} has ${size}.`)
  }
  for (const option of options.filter((each) => !isSafeOptionValue(each.string('id') ?? ''))) {
    yield error(option, 'id', `${option.name} needs a valid id. ${idAdvice}`)
  }
  yield* repeatedIds(options)
  const key = question.string('correct_answer_id')
  if (!key || !options.some((option) => option.string('id') === key)) {
    yield error(
      question,
      'correct_answer_id',
      `${question.name} needs one of its answers chosen as the right one.`,
    )
  }
}

function* tableFindings(
  { entry, steps }: PlacedTest,
  { results, classification }: ScoringPart,
): Iterable<Finding> {
  if (results.length > 0 && results.length !== steps.length + 1) {
    const wanted = `${steps.length + 1} scores, for 0 to ${steps.length} right answers`
    yield error(entry, 'results', `${entry.nameOf('results')} needs ${wanted}, and has ${results.length}.`)
  }
  const drop = results.findIndex((score, count) => score < (results[count - 1] ?? 0))
  if (drop > 0) {
    const fault = `gives a lower score for ${drop} right answers than for ${drop - 1}`
    yield error(entry, 'results', `${entry.nameOf('results')} ${fault}.`)
  }

  const bands = entry.list('classification')
  yield* repeatedIds(bands)
  for (const band of bands.filter((each) => (each.number('min') ?? 0) > (each.number('max') ?? Infinity))) {
    yield error(band, 'max', `${band.name} ends below its lowest score.`)
  }
  const homeless = [...new Set(results)].filter((score) => !bandFor(classification, score))
  if (bands.length > 0 && homeless.length > 0) {
    const scores = homeless.slice(0, 10).join(', ') + (homeless.length > 10 ? '…' : '')
    yield error(entry, 'classification', `${entry.name} has no band for these scores: ${scores}.`)
  }
}

function* categoryFindings({ entry, steps }: PlacedTest): Iterable<Finding> {
  const categories = entry.list('categories')
  yield* repeatedIds(categories)
  const ids = new Set(categories.map((category) => category.string('id')))
  for (const statement of steps.filter(isStatement)) {
    const key = statement.string('answerKey')
    if (!key) yield error(statement, 'answerKey', `${statement.name} needs a category.`)
    else if (!ids.has(key)) {
      yield error(
        statement,
        'answerKey',
        `${statement.name} counts for ${quoted(key)}, which is none of the test’s categories.`,
      )
    }
  }
  const countOf = (category: Entry) =>
    steps.filter((step) => step.string('answerKey') === category.string('id')).length
  const most = Math.max(0, ...categories.map(countOf))
  for (const category of categories) {
    const count = countOf(category)
    if (count === 0) yield error(category, '', `${category.name} has no statement.`)
    else if (count < most) {
      yield warning(
        category,
        '',
        `${category.name} has fewer statements than another (${count} against ${most}), so it is less likely to come first.`,
      )
    }
  }
}

export const testScoring: Check<FunnelSubject> = function* ({ outline, quiz, scoring }) {
  const [test] = outline.tests
  if (!test || !scoring) return
  const isKeyed = quiz.test?.type === 'iq'
  for (const step of test.steps) {
    if (isStatement(step) !== isKeyed) yield* isKeyed ? questionFindings(step) : []
    else if (isKeyed)
      yield error(step, '', `${step.name} is a statement, but this test is scored by right answers.`)
    else yield error(step, '', `${step.name} has a right answer, but this test ranks categories.`)
  }
  yield* isKeyed ? tableFindings(test, scoring) : categoryFindings(test)
}
