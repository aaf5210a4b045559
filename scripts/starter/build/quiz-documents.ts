import { stepDocumentType } from '#core/content/document-types.ts'
import type { Test } from '#core/model/quiz.ts'
import {
  claims,
  facts,
  list,
  listItems,
  reference,
  references,
  type PictureOf,
  type StarterDocument,
} from './parts.ts'
import type { BlockData, StepData, Wording } from './quiz-data.ts'
import { copy, line } from './text.ts'

/** A funnel's `blocks` field, and the step documents that it refers to. */
export function buildQuiz(funnelId: string, blocks: BlockData[], picture: PictureOf) {
  const documentId = (stepId: string) => `step-${funnelId}-${stepId}`

  const test = ({ definer_id, definer_options, definer_score }: Test) => ({
    definer_id: reference(documentId(definer_id)),
    definer_options,
    definer_score,
  })

  const wording = ({ heading, subHeading, body, image }: Wording) => ({
    heading: copy(heading),
    subHeading: copy(subHeading),
    body: copy(body),
    image: picture(image),
  })

  const stepDocument = ({ id, type, reviewIds, ...step }: StepData): StarterDocument => ({
    _id: documentId(id),
    _type: stepDocumentType(type),
    stepId: id,
    ...step,
    ...wording(step),
    buttonText: line(step.buttonText),
    conditions: list('condition', step.conditions, (condition) => ({
      ...test(condition),
      effect: condition.effect,
      overrides: condition.effect === 'override' ? wording(condition) : undefined,
    })),
    options: list('option', step.options, (option) => ({
      ...option,
      text: line(option.text),
      textSecondary: line(option.textSecondary),
      image: picture(option.image),
    })),
    source: line(step.source),
    items: listItems(step.items),
    stages: list('stage', step.stages, (stage) => ({ ...stage, label: line(stage.label) })),
    reviews: reviewIds && references(reviewIds),
    claims: claims(step.claims),
    placeholder: line(step.placeholder),
    privacyNote: copy(step.privacyNote),
    consentText: copy(step.consentText),
    marketingText: copy(step.marketingText),
    scoreLabel: line(step.scoreLabel),
    scales: list('scale', step.scales, (scale) => ({ ...scale, label: line(scale.label) })),
    levels: list('level', step.levels, ({ label, text, ...level }) => ({
      ...level,
      label: line(label),
      body: copy(text),
    })),
    facts: facts(step.facts),
    disclaimer: copy(step.disclaimer),
    chartTitle: line(step.chartTitle),
    milestones: list('milestone', step.milestones, (label) => ({ label: line(label) })),
    focusTitle: line(step.focusTitle),
  })

  return {
    steps: blocks
      .flatMap((block) => [
        ...block.steps,
        ...[...(block.additionalSteps ?? []), ...(block.testBreaks ?? [])].map((extra) => extra.step),
      ])
      .map(stepDocument),
    blocks: list('quizBlock', blocks, ({ id, testId, ...block }) => ({
      ...block,
      blockId: id,
      title: line(block.title),
      timer: block.timer && { _type: 'timer', ...block.timer },
      steps: references(block.steps.map((step) => documentId(step.id))),
      test: testId && reference(testId),
      testBreaks: list('testBreak', block.testBreaks, ({ afterQuestion, step }) => ({
        afterQuestion,
        step: reference(documentId(step.id)),
      })),
      additionalSteps: list('additionalStep', block.additionalSteps, ({ step, after, condition }) => ({
        step: reference(documentId(step.id)),
        after: reference(documentId(after)),
        condition: { _type: 'answerTest', ...test(condition) },
      })),
    })),
  }
}
