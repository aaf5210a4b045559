import type { AnswerResults } from '#core/api/results-figures.ts'
import { partsOf, startOf, type Block } from '../blocks/block.ts'
import type { Purse } from './exchange.ts'
import type { FunnelShape } from './funnel-shape.ts'
import { byWord, shareOf, type Selection } from './selection.ts'
import { addRevenue } from './tally.ts'

export async function answersOf(selection: Selection, shape: FunnelShape): Promise<AnswerResults> {
  const questions = shape.steps
    .filter(({ options }) => options.length > 0)
    .map((step) => ({
      step,
      respondents: 0,
      buyers: 0,
      options: step.options.map((option) => ({
        ...option,
        visitors: 0,
        buyers: 0,
        revenue: new Map() as Purse,
      })),
    }))
  const questionsById = new Map(questions.map((question) => [question.step.id, question]))

  function count(block: Block) {
    const { answers, answersEnd } = block.columns
    const answerAt = byWord(block, (word) => {
      const [step = '', value] = partsOf(word)
      const question = questionsById.get(step)
      return { question, option: question?.options.find((option) => option.value === value) }
    })
    for (const row of selection.rowsIn(block)) {
      const purchases = block.purchases[row]
      let counted
      for (let item = startOf(answersEnd, row); item < (answersEnd[row] ?? 0); item++) {
        const { question, option } = answerAt(answers[item])
        if (question && question !== counted) {
          counted = question
          question.respondents++
          if (purchases) question.buyers++
        }
        if (!option) continue
        option.visitors++
        if (!purchases) continue
        option.buyers++
        addRevenue(option.revenue, purchases)
      }
    }
  }
  for await (const block of selection.blocks()) count(block)

  return {
    is_health_related: shape.isHealthRelated,
    questions: questions.map(({ step, respondents, buyers, options }) => ({
      id: step.id,
      title: step.title,
      is_multiple: step.type.startsWith('select_many'),
      respondents,
      buyers,
      options: options.map(({ revenue, ...option }) => ({
        ...option,
        share: shareOf(option.visitors, respondents),
        conversion: shareOf(option.buyers, option.visitors),
        revenue_per_visitor: selection.exchange.average(revenue, option.visitors),
      })),
    })),
    basis: selection.basis(),
  }
}
